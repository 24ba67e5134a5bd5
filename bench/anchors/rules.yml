# Broad on purpose: the benchmark needs many findings of many shapes, and does not care whether they are flaws.
rules:
  - { id: py-reflection, languages: [python], severity: WARNING, message: Reflection, pattern: "getattr(...)" }
  - { id: py-percent-format, languages: [python], severity: WARNING, message: Formatting, pattern: '"..." % $ARGS' }
  - { id: py-join, languages: [python], severity: WARNING, message: Joining onto $BASE, pattern: "$BASE.join(...)" }
  - { id: py-regex, languages: [python], severity: WARNING, message: A regular expression, pattern: "re.$F(...)" }
  - { id: py-os, languages: [python], severity: ERROR, message: A system call, pattern: "os.$F(...)" }
  - { id: py-raise, languages: [python], severity: INFO, message: A message leaks, pattern: "raise $E($TEXT, ...)" }
  - id: py-swallowed
    languages: [python]
    severity: WARNING
    message: An exception is swallowed
    pattern: |
      try:
        ...
      except $E:
        pass
  - id: py-taint
    languages: [python]
    severity: ERROR
    message: A looked-up value is passed on
    mode: taint
    pattern-sources: [{ pattern: $X.get(...) }]
    pattern-sinks: [{ pattern: $Y.append(...) }, { pattern: int(...) }]

  - { id: js-regex, languages: [js, ts], severity: WARNING, message: A regular expression, pattern: "new RegExp(...)" }
  - { id: js-replace, languages: [js, ts], severity: WARNING, message: Escaping by hand, pattern: "$S.replace(...)" }
  - { id: js-index, languages: [js, ts], severity: ERROR, message: Assigning to $KEY, pattern: "$O[$KEY] = $VALUE" }
  - { id: js-throw, languages: [js, ts], severity: INFO, message: A message leaks, pattern: "throw new $E(...)" }
  - { id: js-object, languages: [js, ts], severity: WARNING, message: Reflection, pattern: "Object.$F(...)" }
  - { id: js-each, languages: [js, ts], severity: WARNING, message: An unbounded loop, pattern: "$A.forEach(...)" }
  - { id: js-subscribe, languages: [js, ts], severity: WARNING, message: A leak, pattern: "$A.subscribe(...)" }
  - { id: js-handler, languages: [js, ts], severity: WARNING, message: A handler, pattern: "<$E onClick={$F} />" }
  - { id: js-translate, languages: [js, ts], severity: WARNING, message: Unescaped text, pattern: "translate(...)" }

  - { id: sol-time, languages: [solidity], severity: WARNING, message: Block time, pattern: block.timestamp }
  - { id: sol-sender, languages: [solidity], severity: WARNING, message: The caller, pattern: msg.sender }
  - { id: sol-encode, languages: [solidity], severity: WARNING, message: Encoding, pattern: "abi.$F(...)" }
  - { id: sol-hash, languages: [solidity], severity: WARNING, message: A hash, pattern: "keccak256(...)" }
  - { id: sol-divide, languages: [solidity], severity: WARNING, message: Rounding, pattern: $A / $B }
  - { id: sol-require, languages: [solidity], severity: INFO, message: A revert string, pattern: "require($C, $TEXT)" }
  - { id: sol-store, languages: [solidity], severity: ERROR, message: A write, pattern: "$M[$KEY] = $VALUE" }

  - { id: go-format, languages: [go], severity: WARNING, message: Formatting, pattern: "fmt.$F(...)" }
  - { id: go-allocate, languages: [go], severity: WARNING, message: An allocation, pattern: "make($T, $SIZE)" }
  - { id: go-strings, languages: [go], severity: WARNING, message: Parsing by hand, pattern: "strings.$F(...)" }
  - { id: go-write, languages: [go], severity: ERROR, message: A write to $W, pattern: "$W.Write(...)" }
  - { id: go-error, languages: [go], severity: INFO, message: A message leaks, pattern: "errors.New(...)" }

  - { id: java-throw, languages: [java], severity: INFO, message: A message leaks, pattern: "throw new $E(...);" }
  - { id: java-read, languages: [java], severity: WARNING, message: A short read, pattern: "$IN.read(...)" }
  - { id: java-write, languages: [java], severity: ERROR, message: A write to $OUT, pattern: "$OUT.write(...)" }
  - { id: java-append, languages: [java], severity: WARNING, message: Unescaped text, pattern: "$B.append(...)" }
  - { id: java-parse, languages: [java], severity: WARNING, message: Unchecked input, pattern: "Integer.parseInt(...)" }
