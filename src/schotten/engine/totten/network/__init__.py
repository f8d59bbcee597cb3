"""The value network and the hand model: their features, weights and learning."""
