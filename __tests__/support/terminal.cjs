// Makes pipes pass for a terminal, so that prompts can be answered with nothing but Node.
Object.assign(process.stdin, { isTTY: true, setRawMode: () => process.stdin });
Object.assign(process.stdout, { isTTY: true, columns: 200, rows: 50 });
