import pytest

from cubic8.site.assemble import assemble

pytest.register_assert_rewrite("tests.support", "tests.e2e.helpers")


@pytest.fixture(scope="session")
def site_files():
    return assemble()
