// Pyodide 314.0.7 keeps iPhones and iPads off wasm-gc, which crashes them in iOS 18. It knows an
// iPad by its touch points, which a worker cannot see, so the page sends them as the worker's name.
// 314.0.8 has no such guard: see "iPhones and iPads" in the manual before upgrading.
Object.defineProperty(navigator, "maxTouchPoints", { value: Number(self.name) });
