"""Reading a prompt with a language model, where the user names one."""
