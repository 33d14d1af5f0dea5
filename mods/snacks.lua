-- The smallest useful mod: some nouns for the editor's palette.
---@type miau.Manifest
return {
  id = "snacks",
  name = "Snacks",
  version = "1.0.0",
  vocabulary = {
    nouns = { pizza = "🍕", donut = "🍩", sushi = "🍣", taco = "🌮", cookie = "🍪", chef = "👩🏽‍🍳" },
  },
}
