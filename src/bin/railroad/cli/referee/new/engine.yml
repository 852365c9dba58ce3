on: [push, pull_request]
defaults:
  run:
    shell: bash # with pipefail
jobs:
  engine:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 2
      - run: chmod +x vendor/railroad
      - run: vendor/railroad check -e 'python3 bot.py'
      - run: vendor/railroad regress -e 'python3 bot.py' --junit report.xml tests/vectors
      - run: vendor/railroad regress -e 'python3 bot.py' --pass-mark 12% tests/tactics | tail -n 2 | tee -a "$GITHUB_STEP_SUMMARY"
      - run: git worktree add --detach base "$(git rev-list --first-parent --max-count 2 HEAD | tail -n 1)"
      - run: vendor/railroad match -e 'python3 bot.py' --name new -e 'python3 base/bot.py' --name base --movetime 100 --concurrency 2 --games 4000 --sprt -50,-10 --alpha 0.02 --beta 0.02 | sed 's/^/    /' | tee -a "$GITHUB_STEP_SUMMARY"
