#!/bin/sh
# Release 0.1.0 (commit 5a586c8) ran this to make the files beside it. Never make them again: the
# tests run it in an empty folder, and want the same bytes.
set -eu
mkdir -p scenarios printed

replay seed cthulhu 1 --decisions '2, 4' --save scenarios/seed_cthulhu.yaml >printed/seed_cthulhu.txt
replay seed cthulhu 3 --players 3 --reading max_tokens=9,mad_victim=silent \
    --save scenarios/seed_cap.yaml --format json >printed/seed_cap.jsonl
replay seed zanzibar 7 --players 4 --reading leader=winner \
    --save scenarios/seed_zanzibar.yaml --format json >printed/seed_zanzibar.jsonl
replay find cthulhu --rule elder_sign_cap --save scenarios/found.yaml --format json >printed/found.json
replay shrink scenarios/found.yaml --rule elder_sign_cap \
    --save scenarios/shrunk_cap.yaml --format json >printed/shrunk_cap.json
replay shrink scenarios/seed_zanzibar.yaml --rule pay_triple >scenarios/shrunk_triple.yaml
printf '2\n4\n' | replay play cthulhu --seed 1 --record scenarios/recording.yaml >/dev/null
printf 'keep 6\nstop\n' | replay play zanzibar --seed 5 --reading keep=allowed \
    --record scenarios/recording_unfinished.yaml >/dev/null
replay simulate cthulhu --games 50 --rules --format json >printed/simulate_cthulhu.json
replay simulate zanzibar --games 50 --players 3 --format json >printed/simulate_zanzibar.json
replay rules --format json >printed/rules.json
replay --update >/dev/null
