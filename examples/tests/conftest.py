import pytest

FEED_API_KEY = "dummy-key-for-tests-only"


@pytest.fixture
def feed_headers():
    return {"Authorization": f"Bearer {FEED_API_KEY}"}
