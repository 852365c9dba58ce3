"use client";

import { useEffect, useState } from "react";
import { play } from "../src/play.js";

export default function Player() {
  const [text, setText] = useState("");
  useEffect(() => void play().then(setText), []);
  return <output>{text}</output>;
}
