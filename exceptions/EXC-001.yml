# yaml-language-server: $schema=../schemas/exception.json
id: EXC-001
name: Patterns assembled from the project's own pieces
status: active
check_id: built-pattern
tool: semgrep
as: false-positive
justification: >-
  Each of these joins constants, a severity band's name or a line number. No text from a scanner, a file or a
  comment reaches them.
scope:
  paths:
    - src/anchor/normalise.ts
    - src/commands/exception/proposal.ts
    - src/judge/credentials.ts
    - src/judge/steps/sweep.ts
    - src/model/lexicon.ts
    - src/model/wording.ts
    - src/sarif/dialects/slither.ts
    - src/sarif/snippet.ts
review_by: 2027-12-01
