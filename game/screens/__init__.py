"""The screens, the small menu toolkit that they share, and the App that stacks them."""
