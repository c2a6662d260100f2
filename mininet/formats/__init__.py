"""Import of deepnet's, Caffe's and Mocha's files, and export to ONNX."""
