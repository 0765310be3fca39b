# The real programs that the tests of hosts meet, and two linters. ./dev installs them into .toolchain/test-tools/.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - awscli=2
  - moto=5
  - flask # for moto_server
  - flask-cors
  - supervisor=4
  - docker-compose=2
  - pip
  - pip:
      - aws-msk-iam-sasl-signer-python==1.0.2 # AWS's own signer, to compare our tokens with
  # The linter and the type checker of the replay page.
  - eslint=10
  - typescript=5
