"""What setup.cfg cannot express: `cfg/` as a subpackage, and the `.pth` file through which `yolo` finds the plugin."""

from pathlib import Path

from setuptools import find_namespace_packages, setup
from setuptools.command.build_py import build_py

STARTUP_LINE = "import ultra_lightdefect.autoload; ultra_lightdefect.autoload.at_startup()\n"


class BuildWithStartupHook(build_py):
    def run(self) -> None:
        super().run()
        # An editable wheel is packed from the install directory, and ignores the build directory.
        root = self.get_finalized_command("install").install_lib if self.editable_mode else self.build_lib
        Path(root, "ultra_lightdefect.pth").write_text(STARTUP_LINE, encoding="utf-8")


source_packages = find_namespace_packages(include=["ultra_lightdefect*"], exclude=["*.__pycache__"])
config_packages = find_namespace_packages(include=["cfg*"], exclude=["*.__pycache__"])
setup(
    packages=source_packages + [f"ultra_lightdefect.{name}" for name in config_packages],
    package_dir={"ultra_lightdefect": "ultra_lightdefect", "ultra_lightdefect.cfg": "cfg"},
    cmdclass={"build_py": BuildWithStartupHook},
)
