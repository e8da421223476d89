import sys

from ultra_lightdefect.cli import main

sys.exit(main())
