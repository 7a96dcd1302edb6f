maxChunks: 10000
