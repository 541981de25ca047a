import os

from mlutils.plots.sliders import STILL

# As when the outputs were stored. The kernels that nbval starts inherit this.
os.environ[STILL] = "1"
