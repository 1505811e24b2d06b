"""The files of JAGS."""
