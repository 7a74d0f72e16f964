package main

type checkCall struct{}
