# This runs every check on a pull request. The other workflows call it before they publish.
name: Test

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    # .ci/run expects Debian, and root.
    container:
      image: rust:1-bookworm
      # Something must reap the processes that the judge kills, and browsers need more than Docker's 64 MB.
      options: --init --shm-size 2g
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/rust
      # Firefox won't run as root in another user's home.
      - run: HOME=/root .ci/run
