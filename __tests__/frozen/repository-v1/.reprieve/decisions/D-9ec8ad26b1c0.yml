version: 1
kind: dismissal
id: D-9ec8ad26b1c0
finding:
  id: 203da3115648
  tool: semgrep
  rule: rules.no-eval
  path: app.py
  line: 11
  severity: 7
as: false-positive
reason: A mistake.
by:
  name: Test User
  source: git
at: '2027-01-10T07:38:49.929Z'
commit: 3ba18ac7a302aae07bed36e3d3fe0a5bf402f204
via: dismiss
review_by: null
pin: null
replaces: []
anchor:
  version: 1
  symbol: old
  flagged: f40d39fd4168f8755740e19c12a89f92
  snapshot: e9b302097fbe42889348c8b8443b89b7
  reviewed:
    - {what: function old, digest: 0001931b177047b0ec5757629dba2498}
  position: 8
  twin:
    - 0
    - 1
  peers: 1
  copies: []
  movable: true
