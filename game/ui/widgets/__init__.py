"""What screens are made of: menus, pages, prompts and the canvas that they draw on."""
