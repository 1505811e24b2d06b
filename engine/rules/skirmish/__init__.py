"""What every game on a measured table shares: deployment, walking, sight, missions and standing orders."""
