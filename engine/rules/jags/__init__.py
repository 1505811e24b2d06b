"""JAGS Revised, by Marco Chacon: buying traits, and combat. docs/jags.md gives each rule's standing."""
