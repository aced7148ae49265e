"""projects/LFIP/slurm.sh, with shell scripts in place of Slurm's commands."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.helpers import ROOT, write_file

SCRIPT = ROOT / "projects/LFIP/slurm.sh"
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs bash")


@pytest.mark.parametrize("reaches_time_limit", [True, False])
def test_job_is_requeued_only_after_saving_at_the_time_limit(reaches_time_limit):
    step_count = 300 if reaches_time_limit else 1
    fake_commands = {
        "srun": "trap 'sleep 0.2; echo saved >> log; exit 130' TERM; echo $$ > pid\n"
        f"for _ in $(seq {step_count}); do sleep 0.1; done; echo finished >> log",
        "scancel": "kill -TERM $(cat pid)",
        "scontrol": 'if [ "$1" = requeue ]; then echo "requeued $2" >> log; fi',
    }
    for name, body in fake_commands.items():
        write_file(Path("bin", name), f"#!/bin/bash\n{body}\n").chmod(0o755)
    environment = {"PATH": f"{Path('bin').resolve()}:{os.environ['PATH']}", "SLURM_JOB_ID": "7"}
    job = subprocess.Popen(["bash", SCRIPT, "train_net.py", "--resume"], env=environment)
    if reaches_time_limit:
        while not (Path("pid").exists() and Path("pid").read_text()):
            assert job.poll() is None
            time.sleep(0.02)
        job.send_signal(signal.SIGUSR1)
    job.wait(timeout=60)
    assert Path("log").read_text() == (
        "saved\nrequeued 7\n" if reaches_time_limit else "finished\n"
    )


def test_a_command_without_resume_is_refused():
    result = subprocess.run(["bash", SCRIPT, "train_net.py"], capture_output=True, check=False)
    assert result.returncode == 2
    assert b"add --resume" in result.stderr
