"""Replaces a decoder in the child process, which imports this module by name."""

import os
import signal


def crash_process(*_):
    os.kill(os.getpid(), signal.SIGSEGV)
