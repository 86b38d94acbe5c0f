using Workerd = import "/workerd/workerd.capnp";

const modules :List(Workerd.Worker.Module) = [
  (name = "worker.mjs", esModule = embed "worker.mjs"),
  (name = "magicsq", esModule = embed "node_modules/magicsq/dist/workerd.js"),
  (name = "magicsq.wasm", wasm = embed "node_modules/magicsq/dist/magicsq.wasm"),
];

# Only the later date has MessageChannel.
const config :Workerd.Config = (services = [
  (name = "old", worker = (modules = .modules, compatibilityDate = "2024-01-01")),
  (name = "new", worker = (modules = .modules, compatibilityDate = "2026-01-01")),
]);
