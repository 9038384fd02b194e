"""Runs first of all. Starting makes no garbage worth collecting; `boot.start` turns it back on."""

import gc

gc.disable()
