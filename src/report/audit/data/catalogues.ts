// The published lists. Ids, names and order are their publishers'; the consequences and the patterns are reprieve's.

export interface Listed {
  id: string;
  name: string;
  /** Completes "Weaknesses of this kind can let an attacker …". */
  consequence: string;
}

const CORRUPT_MEMORY = "corrupt memory, which may crash the program or run the attacker's code";
const RUN_COMMANDS = "run commands with the program's rights";
const EXCEED_RIGHTS = "read or change what they have no right to";

const TOP_25: [number, string, string][] = [
  [79, "Cross-site Scripting", "run script in another user's browser"],
  [89, "SQL Injection", "read or change the database"],
  [352, "Cross-Site Request Forgery", "act as a user who is signed in"],
  [862, "Missing Authorization", EXCEED_RIGHTS],
  [787, "Out-of-bounds Write", CORRUPT_MEMORY],
  [22, "Path Traversal", "read or write files outside the intended folder"],
  [416, "Use After Free", CORRUPT_MEMORY],
  [125, "Out-of-bounds Read", "read the program's memory, or crash it"],
  [78, "OS Command Injection", RUN_COMMANDS],
  [94, "Code Injection", "run code inside the program"],
  [120, "Classic Buffer Overflow", CORRUPT_MEMORY],
  [434, "Unrestricted Upload of File with Dangerous Type", "plant a file that is later run"],
  [476, "NULL Pointer Dereference", "crash the program"],
  [121, "Stack-based Buffer Overflow", CORRUPT_MEMORY],
  [502, "Deserialization of Untrusted Data", "forge objects, which may run the attacker's code"],
  [122, "Heap-based Buffer Overflow", CORRUPT_MEMORY],
  [863, "Incorrect Authorization", EXCEED_RIGHTS],
  [20, "Improper Input Validation", "steer the program with values that it does not expect"],
  [284, "Improper Access Control", EXCEED_RIGHTS],
  [200, "Exposure of Sensitive Information to an Unauthorized Actor", "learn what should stay private"],
  [306, "Missing Authentication for Critical Function", "use a privileged function without signing in"],
  [918, "Server-Side Request Forgery", "reach internal services through the server"],
  [77, "Command Injection", RUN_COMMANDS],
  [639, "Authorization Bypass Through User-Controlled Key", "reach other users' records"],
  [770, "Allocation of Resources Without Limits or Throttling", "exhaust the service"],
];

export const CWE_TOP_25 = {
  name: "CWE Top 25",
  edition: "2025",
  url: "https://cwe.mitre.org/top25/archive/2025/2025_cwe_top25.html",
  listed: TOP_25.map(([number, name, consequence]): Listed => ({ id: `CWE-${number}`, name, consequence })),
};

/** Each pattern is tried on the names of Solidity rules: Slither's detectors, and the like from other scanners. */
const TOP_10: [string, string, RegExp][] = [
  [
    "Access Control Vulnerabilities",
    "call a privileged function",
    /access-control|arbitrary-(send|transfer-from)|^suicidal$|selfdestruct|tx-origin|^protected-vars$/,
  ],
  [
    "Business Logic Vulnerabilities",
    "gain value by using the contract in a way that its rules did not foresee",
    /business-logic|^(incorrect-equality|locked-ether|msg-value-loop)$/,
  ],
  [
    "Price Oracle Manipulation",
    "trade or borrow at a false price",
    /oracle|^(chronicle-unchecked-price|pyth-unchecked-\w+)$/,
  ],
  ["Flash Loan-Facilitated Attacks", "magnify another flaw with borrowed funds", /flash-?loan/],
  [
    "Lack of Input Validation",
    "put the contract into a state that it does not expect",
    /input-validation|zero-(address-)?check|^controlled-array-length$/,
  ],
  [
    "Unchecked External Calls",
    "have a failed call pass for a successful one",
    /^unchecked-(low-?level|send|transfer|return)|^unused-return$/,
  ],
  [
    "Arithmetic Errors",
    "gain value from rounding or a wrong calculation",
    /divi(de|sion)-before-multipl|precision-loss|^incorrect-(exp|shift)$/,
  ],
  ["Reentrancy Attacks", "call back in before state is updated, and so repeat an action such as a payment", /reentran/],
  ["Integer Overflow and Underflow", "wrap a number round, and so defeat a check", /(over|under)flow/],
  [
    "Proxy and Upgradeability Vulnerabilities",
    "take over or replace the contract's code",
    /unprotected-(upgrade|initiali[sz]er)|storage-collision|^controlled-delegatecall$/,
  ],
];

export const SMART_CONTRACT_TOP_10 = {
  name: "OWASP Smart Contract Top 10",
  edition: "2026",
  url: "https://owasp.org/www-project-smart-contract-top-10/",
  listed: TOP_10.map(([name, consequence, pattern], index) => ({
    id: `SC${String(index + 1).padStart(2, "0")}:2026`,
    name,
    consequence,
    pattern,
  })),
};
