contract Vault {
    address owner;

    modifier onlyOwner() {
        require(msg.sender == owner, "not the owner");
        _;
    }

    function sweep(address payable to) external onlyOwner {
        to.transfer(address(this).balance);
    }
}
