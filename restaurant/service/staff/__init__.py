"""Staff chats: linking, commands, buttons and order tickets."""
