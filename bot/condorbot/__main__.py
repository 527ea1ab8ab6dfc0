import sys

from condorbot.channels.cli.main import main

sys.exit(main())
