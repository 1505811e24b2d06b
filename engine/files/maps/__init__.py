"""Maps: their files, and the ways of making and changing one."""
