version: 1
kind: dismissal
id: D-2e2da339b1a2
finding:
  id: 0ba6612be3d6
  tool: semgrep
  rule: rules.no-eval
  path: app.py
  line: 7
  severity: 7
as: false-positive
reason: 'Renewed: admins only.'
by:
  name: Test User
  source: git
at: '2027-01-10T07:38:49.357Z'
commit: 3ba18ac7a302aae07bed36e3d3fe0a5bf402f204
via: dismiss
review_by: null
pin: null
replaces:
  - D-58005e7c0308
anchor:
  version: 1
  symbol: handle
  flagged: fcf65a8ce97980fa8dd4543effe36301
  snapshot: 7e543d820c1a23dfd91cb98439ce66fc
  reviewed:
    - {what: function handle, digest: de28f647da9632aacb049f661d5545ff}
    - {what: constant LIMIT, digest: efe82192bc69b16d112e3a2bef9337b0}
  position: 23
  twin:
    - 0
    - 1
  peers: 1
  copies: []
  movable: true
