std = "lua54"
exclude_files = { "target", "fuzz/target", "fuzz/corpus", "web/node_modules" }
