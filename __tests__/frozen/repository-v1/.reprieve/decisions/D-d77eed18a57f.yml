version: 1
kind: dismissal
id: D-d77eed18a57f
finding:
  id: 8a804e201db3
  tool: semgrep
  rule: rules.no-eval
  path: job.rb
  line: 3
  severity: 7
as: false-positive
reason: Pinned by feedback.
by:
  name: Test User
  source: git
at: '2027-01-10T07:38:51.038Z'
commit: 3ba18ac7a302aae07bed36e3d3fe0a5bf402f204
via: feedback
review_by: null
pin:
  version: 1.150.0
  rule:
    title: 5ca218a9
    description: 12ae32cb
    help: 12ae32cb
    severity: 7902699b
    confidence: eb8bf0d8
    tags: 4f53cda1
replaces: []
anchor:
  version: 1
  symbol: ''
  flagged: 80011158f544bb819054204419d07e2f
  snapshot: 0034050cc8625e33b181a57cf1fecd01
  reviewed:
    - {what: the code around it, digest: 9810468c689ba3b4f00e4b93f528fbc6}
    - {what: an enclosing block's header, digest: 53acf5a1e843b1b786bb9455dfb47b07}
  position: 2
  twin:
    - 0
    - 1
  peers: 1
  copies: []
  movable: true
