// Papa Parse's types ask for Node's. tsconfig.domain.json gives them this instead.
export {}
