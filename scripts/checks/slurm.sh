#!/usr/bin/env bash
# Runs the docs' sbatch lines on a Slurm cluster of this one machine, which it starts and stops.
# One worker of the shared test is killed. The jobs are the docs', but for their length.
# Usage (Debian, as root): RAILROAD=BUILD-WITH-TRAIN scripts/checks/slurm.sh
set -euo pipefail
cd "$(dirname "$0")/../.."

scripts/release/need.sh slurm-wlm jq
scratch=$(mktemp -d)
trap 'scancel --me || true; jobs -p | xargs -r kill; wait; rm -rf "$scratch"' EXIT
chmod 755 "$scratch"
mkdir "$scratch"/{bin,spool,state}
cp "${RAILROAD:?name the build}" "$scratch/bin/railroad"
cp src/bot/eval/weights.bin "$scratch"
grep --no-filename "^sbatch " docs/{matches,training}.md | sed 's/--minutes 600/--rounds 1 --games 8/' >"$scratch/lines"
cd "$scratch"
export PATH=$scratch/bin:$PATH SLURM_CONF=$scratch/slurm.conf

start_cluster() {
  cat >slurm.conf <<END
ClusterName=check
SlurmctldHost=$(hostname -s)(127.0.0.1)
SlurmctldPort=16817
SlurmdPort=16818
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
AuthInfo=socket=$scratch/munge.socket
StateSaveLocation=$scratch/state
SlurmdSpoolDir=$scratch/spool
SlurmctldPidFile=$scratch/slurmctld.pid
SlurmdPidFile=$scratch/slurmd.pid
ProctrackType=proctrack/linuxproc
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SlurmdParameters=config_overrides
SchedulerParameters=batch_sched_delay=0
NodeName=$(hostname -s) NodeAddr=127.0.0.1 CPUs=8
PartitionName=all Nodes=ALL Default=YES
END
  mungekey --keyfile munge.key
  munged --foreground --key-file munge.key --socket "$scratch/munge.socket" --pid-file munged.pid --seed-file munged.seed 2>munged.log &
  await test -S munge.socket
  slurmctld -D 2>slurmctld.log &
  slurmd -D 2>slurmd.log &
  await sh -c 'sinfo --noheader | grep -q idle'
}

await() {
  for _ in $(seq 3000); do
    if "$@"; then return; fi
    sleep 0.1
  done
  tail ./*.log slurm-*.out
  echo "gave up waiting for: $*" && exit 1
}

is_idle() { [ -z "$(squeue --noheader)" ]; }

# Submits the one documented line that has this text, and prints its job's number.
submit() {
  [ "$(grep -c -e "$1" lines)" = 1 ]
  sh -c "$(grep -e "$1" lines)" | awk '{ print $NF }'
}

engine() { printf '#!/bin/sh\nexec railroad %s\n' "$2" >"$1" && chmod +x "$1"; }

start_cluster
engine new "--elo 640"
engine old "--elo 600"

submit "--shard" >/dev/null
await is_idle
railroad merge runs/shard-* --out runs/all --json | jq -e '"shards: \(select(.games == 1000).games) games"'

job=$(submit "--sprt")
await test -s runs/test/shared/000040.json
scancel --full --signal KILL "${job}_1"
await is_idle
grep --no-filename "^SPRT" slurm-"$job"_*.out | uniq --count | grep " 3 SPRT.*accepted"
railroad report runs/test --json | jq -e '"test: \(select(.faults == 0).games) games, \(.sprt.verdict)"'

engine new ""
sed -i 's/--games 3000/--games 40/' lines
submit "railroad tune" >/dev/null
await is_idle
railroad report runs/tune --json | jq -e '"tuning: \(select(.missing == 0).parameters)"'

railroad train runs/first --weights weights.bin --rounds 1 --games 1 >/dev/null
submit "--worker" >/dev/null
await is_idle
railroad train runs/first --rounds 1 --games 1 | awk '{ print "self-play:", $6, "examples"; exit $6 < 500 }'
