import signal
import sys
import threading
from argparse import Namespace

from interview.services.credentials import CredentialManager
from interview.services.job_scheduler import JobScheduler
from interview.services.model_registry import ModelRegistry
from interview.storage.store import open_store


def run(args: Namespace) -> None:
    stopping = threading.Event()
    for signal_number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(signal_number, lambda *_: stopping.set())
    store = open_store()
    jobs = JobScheduler(store, CredentialManager(store), ModelRegistry())
    jobs.start()
    jobs.launch_queue()
    print("The worker is waiting for jobs.", file=sys.stderr)
    while not stopping.wait(1):  # Windows delivers no signal during a wait with no timeout
        pass
    print("Finishing the running jobs.", file=sys.stderr)
    jobs.stop()
    store.database.close()
