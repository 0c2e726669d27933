"""The games for one."""
