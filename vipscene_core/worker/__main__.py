import sys

from vipscene_core.worker.server import serve

serve(*map(int, sys.argv[1:]))
