import matplotlib
import pytest
from hypothesis import settings

from mlutils.checking.diagnosis import order

order.FORGIVEN = ()
matplotlib.use("agg")
settings.register_profile("course", derandomize=True, deadline=None, max_examples=30, database=None)
settings.load_profile("course")


def pytest_addoption(parser):
    parser.addoption("--seeds", type=int, default=6, help="seeds to try each answer and mistake on")


@pytest.fixture
def seeds(request):
    return range(request.config.getoption("--seeds"))
