# Create it in the checkout: the last line installs the course from here, with its test tools.
name: linear-classification
channels:
  - conda-forge
dependencies:
  - python>=3.11
  - beautifulsoup4>=4.12
  - dateparser>=1.2
  - ipython>=7.34
  - jinja2>=3.1
  - jupyterlab>=4.2
  - matplotlib>=3.9
  - msgspec>=0.19
  - numpy>=2.0
  - pandas>=2.2
  - pillow>=9
  - psutil>=5.9
  - scikit-learn>=1.6
  - scipy>=1.14
  - sympy>=1.13
  - tqdm>=4.66
  - nbval
  - pytest
  - pip
  - pip:
      - --editable .[test]
