#!/bin/bash
# Train on a Slurm cluster, and requeue the job before its time limit. See docs/clusters.md.
#
#   sbatch projects/LFIP/slurm.sh train_net.py --config-file configs/coco_lfip300.yaml --resume
#   sbatch projects/LFIP/slurm.sh -m lfip train DATA --out RUN --resume
#
#SBATCH --nodes=2 --ntasks-per-node=1 --gpus-per-node=4 --cpus-per-task=48
#SBATCH --signal=B:USR1@180 --requeue --open-mode=append

if [[ " $* " != *" --resume "* ]]; then
    echo "error: add --resume, which a requeued job needs." >&2
    exit 2
fi

# torchrun kills its workers this many seconds after SIGTERM. Its default is 30, which may not be
# enough to finish a step and save. Keep it below the lead time of --signal above.
export TORCH_ELASTIC_SHUTDOWN_TIMEOUT=${TORCH_ELASTIC_SHUTDOWN_TIMEOUT:-150}

# Slurm does not requeue a job that reaches its time limit.
save_and_requeue() {
    scancel --signal=TERM "$SLURM_JOB_ID"
    wait
    scontrol requeue "$SLURM_JOB_ID"
}
trap save_and_requeue USR1

first_node=$(scontrol show hostnames "$SLURM_JOB_NODELIST" | head -n 1)
# In some Slurm versions, srun does not inherit --cpus-per-task from sbatch.
srun --cpus-per-task="${SLURM_CPUS_PER_TASK:-1}" \
    torchrun --nnodes "$SLURM_NNODES" --nproc-per-node "${SLURM_GPUS_ON_NODE:-1}" \
    --rdzv-backend c10d --rdzv-endpoint "$first_node:${MASTER_PORT:-29500}" \
    --rdzv-id "$SLURM_JOB_ID" "$@" &
# bash runs a trap during `wait`, but not during a foreground command.
wait $!
