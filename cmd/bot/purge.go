package main

type purgeCall struct{}
