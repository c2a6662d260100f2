"""Other tools' files: deepnet's, Caffe's and Mocha's in, and ONNX out."""
