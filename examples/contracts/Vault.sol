// SPDX-License-Identifier: MIT
pragma solidity 0.8.28;

/// Holds deposits for a week. It has deliberate flaws: never deploy it.
contract Vault {
    uint256 public constant LOCK = 7 days;

    address public immutable owner;
    uint256 public fees;
    mapping(address => uint256) public balances;
    mapping(address => uint256) public unlocksAt;

    modifier onlyOwner() {
        require(msg.sender == owner, "not the owner");
        _;
    }

    constructor() {
        owner = msg.sender;
    }

    // reprieve-ignore: timestamp -- a few seconds of drift mean nothing to a lock of seven days
    function isUnlocked(address account) public view returns (bool) {
        return block.timestamp >= unlocksAt[account];
    }

    function deposit() external payable {
        uint256 fee = msg.value / 100;
        fees += fee;
        balances[msg.sender] += msg.value - fee;
        unlocksAt[msg.sender] = block.timestamp + LOCK;
    }

    function withdraw() external {
        uint256 amount = balances[msg.sender];
        require(isUnlocked(msg.sender), "still locked");
        (bool sent, ) = msg.sender.call{value: amount}("");
        require(sent, "transfer failed");
        balances[msg.sender] = 0;
    }

    function collectFees(address payable to) external onlyOwner {
        require(to != address(0), "no recipient");
        uint256 amount = fees;
        fees = 0;
        (bool sent, ) = to.call{value: amount}("");
        require(sent, "transfer failed");
    }
}
