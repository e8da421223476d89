"""Model construction, checkpoints and weight transfer."""

from ultra_lightdefect import autoload

autoload.install_import_hook()  # models are built through the patched parser, also where `.pth` files are skipped
