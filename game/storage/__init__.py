"""What users keep: versioned files, written so that a crash never leaves half of one."""
