"""A search leaves the interpreter free, and stops at Ctrl-C or its time limit."""

import subprocess
import sys

from common import hall

import bestplan

# The room comes through a pipe that another Python thread feeds. That can happen only while the lock is released, and
# tells that thread that the search has begun. Left alone, the search would run for ten minutes.
PROGRAM = """
import os, signal, sys, threading, time
import bestplan

signal.signal(signal.SIGINT, signal.default_int_handler)
os.mkfifo("hall.txt")

def feed_and_interrupt():
    with open("hall.txt", "w") as pipe:
        pipe.write(("." * 60 + "\\n") * 60)
    begun = time.process_time()
    while time.process_time() < begun + 1:
        time.sleep(0.01)
    print("ran beside the search")
    os.kill(os.getpid(), signal.SIGINT)

threading.Thread(target=feed_and_interrupt).start()
try:
    bestplan.seats("hall.txt", rule="distance=3.3", time_limit=600)
except KeyboardInterrupt:
    print("interrupted")

while sys.platform == "linux" and len(os.listdir("/proc/self/task")) > 1:
    time.sleep(0.01)
print(bestplan.judge(1014, "1\\n1 1\\n.\\n"), end="")
"""


def test_python_runs_during_a_search_and_ctrl_c_ends_all_its_threads(tmp_path):
    run = subprocess.run([sys.executable, "-c", PROGRAM], cwd=tmp_path, capture_output=True, timeout=120, check=False)
    assert (run.stdout.decode(), run.stderr.decode()) == ("ran beside the search\ninterrupted\n1\n", "")


def test_the_time_limit_gives_the_best_plan_so_far():
    plan = bestplan.seats(hall(60, 60), rule="distance=3.3", time_limit=0, threads=1)
    assert plan.status == "best_found"
    assert bestplan.check(plan)
