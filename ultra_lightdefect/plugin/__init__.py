"""What stock `yolo` commands need in order to work with our models: the only package that patches Ultralytics.

Importing it enables the plugin, for interpreters that skip `.pth` files.
"""

from ultra_lightdefect import autoload

autoload.install_import_hook()
