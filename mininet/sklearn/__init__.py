"""Estimators for scikit-learn. They need the `sklearn` extra.

Pipeline([("rbm", RBM(n_components=100)), ("logistic", LogisticRegression())])
"""

from mininet.errors import install_advice

try:
    from mininet.sklearn.classifier import Classifier
    from mininet.sklearn.rbm import RBM
    from mininet.sklearn.regressor import Regressor
except ImportError as error:
    if not str(error.name).startswith("sklearn"):
        raise
    problem = f"mininet.sklearn needs scikit-learn 1.6 or later ({error})."
    raise ImportError(f"{problem} {install_advice('sklearn')}") from None

__all__ = ["RBM", "Classifier", "Regressor"]
