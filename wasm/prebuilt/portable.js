export default function(){for(var t2,_=new Uint8Array(123),a2=25;a2>=0;--a2)_[48+a2]=52+a2,_[65+a2]=a2,_[97+a2]=26+a2;_[43]=62,_[47]=63;function E2(K,p,v){for(var q,
A,C=0,X=p,$=v.length,m2=p+($*3>>2)-(v[$-2]=="=")-(v[$-1]=="=");C<$;C+=4)q=_[v.charCodeAt(C+1)],A=_[v.charCodeAt(C+2)],K[X++]=_[v.charCodeAt(C)]<<2|q>>4,X<m2&&(K[X++]=
q<<4|A>>2),X<m2&&(K[X++]=A<<6|_[v.charCodeAt(C+3)]);return K}function w0(K){E2(t2,1024,"FnNsaWNlIGluZGV4IHN0YXJ0cyBhdCDADSBidXQgZW5kcyBhdCDAACBpbmRleCBvdXQgb2Yg\
Ym91bmRzOiB0aGUgbGVuIGlzIMASIGJ1dCB0aGUgaW5kZXggaXMgwAAScmFuZ2Ugc3RhcnQgaW5kZXggwCIgb3V0IG9mIHJhbmdlIGZvciBzbGljZSBvZiBsZW5ndGggwAAQcmFuZ2UgZW5kIGluZGV4IMAiIG91\
dCBvZiByYW5nZSBmb3Igc2xpY2Ugb2YgbGVuZ3RoIMAAY29yZS9zcmMveG1zcy92ZXJpZnkucnMAY29yZS9zcmMvbG1zL3ZlcmlmeS5ycwBjb3JlL3NyYy9zcGhpbmNzL3ZlcmlmeS5ycwBjb3JlL3NyYy92ZXJp\
ZnkucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9jb3JlL3NyYy9zbGljZS9pbmRleC5ycwBjb3JlL3NyYy9zcGhpbmNzL2RpZ2VzdC5ycwBjb3JlL3Ny\
Yy9zcGhpbmNzL2ZvcnMucnMAY29yZS9zcmMvb3RzL2NoYWlucy5ycwBjb3JlL3NyYy94bXNzL3BhcmFtcy5ycwBjb3JlL3NyYy9zcGhpbmNzL3BhcmFtcy5ycwBjb3JlL3NyYy9sYW5lcy5ycwBjb3JlL3NyYy9o\
YXNoL2Z1bmN0aW9uLnJzAGNvcmUvc3JjL2hhc2gva2VjY2FrLnJzAGNvcmUvc3JjL3RyZWUvcGF0aC5ycwBjb3JlL3NyYy94bXNzL2hhc2hpbmcucnMAY29yZS9zcmMvbG1zL2hhc2hpbmcucnMAY29yZS9zcmMv\
c3BoaW5jcy9oYXNoaW5nLnJzAGNvcmUvc3JjL290cy9lbmNvZGluZy5ycwBjb3JlL3NyYy9oYXNoL3dvcmQucnMAY29yZS9zcmMvaGFzaC9tb2QucnMAY29yZS9zcmMvdHJlZS9tb2QucnMAY29yZS9zcmMvaGFz\
aC9zaGEyL21vZC5ycwBjb3JlL3NyYy9zcGhpbmNzL3dvdHNfYy5ycwB2ZXJpZmllci9zcmMvbGliLnJzAAAvBwAAEwAAADYAAAAxAAAALwcAABMAAABbAAAAHAAAAC8HAAATAAAAWwAAAEAAAAAvBwAAEwAAAEQA\
AAAyAAAALwcAABMAAABEAAAASwAAAC8HAAATAAAAaQAAABkAAABjYWxsZWQgYE9wdGlvbjo6dW53cmFwKClgIG9uIGEgYE5vbmVgIHZhbHVlYXR0ZW1wdCB0byBkaXZpZGUgYnkgemVyb2F0dGVtcHQgdG8gY2Fs\
Y3VsYXRlIHRoZSByZW1haW5kZXIgd2l0aCBhIGRpdmlzb3Igb2YgemVybwAAACwFAABPAAAA/AMAADMAAAAsBQAATwAAAAcEAAA3AAAAgYEAAOcEAAAWAAAAdwAAADQAAADnBAAAFgAAAA8AAAASAAAA5wQAABYA\
AAAPAAAAGAAAAOcEAAAWAAAANQAAABIAAADnBAAAFgAAADUAAAAXAAAA5wQAABYAAAAkAAAAKwAAAOcEAAAWAAAAQgAAADcAAADnBAAAFgAAAEIAAABNAAAA5wQAABYAAABCAAAAUgAAAOcEAAAWAAAAKgAAADQA\
AADnBAAAFgAAACsAAAAlAAAA5wQAABYAAAA7AAAALAAAAOcEAAAWAAAAOwAAAD8AAADnBAAAFgAAADwAAAAZAAAA5wQAABYAAAA8AAAAHgAAAAAAAACwFgAAEAAAAAIAAAADAAAABAAAAAUAAAAGAAAABwAAAOcE\
AAAWAAAAiAAAAE4AAADnBAAAFgAAAIgAAABeAAAA5wQAABYAAACLAAAAKwAAALAFAAAWAAAAYQAAABs="),E2(t2,2480,"sAUAABYAAABqAAAAMgAAALAFAAAWAAAAagAAAEEAAACwBQAAFgAAAHkAAAAuAAAAs\
AUAABYAAAB5AAAAPQAAALAFAAAWAAAAJQAAACQAAACwBQAAFgAAAEEAAAAeAAAAsAUAABYAAABCAAAADQAAALAFAAAWAAAAPQAAACIAAACwBQAAFgAAAD4AAAArAAAAsAUAABYAAABMAAAAHgAAAKEGAAAYAAAAO\
AAAAB4AAAChBgAAGAAAADgAAAA6AAAAoQYAABgAAAA4AAAALQAAAKEGAAAYAAAAKQAAACIAAAChBgAAGAAAABYAAAAoAAAA2J4FwV2du8sH1Xw2KimaYhfdcDBaAVmROVkO99jsLxUxC8D/ZyYzZxEVWGiHSrSOp\
4/5ZA0uDNukT/q+HUi1R6JNVBnINz2M1tTciWaZ4XOCnP8yrrf6Hc+fL1gU1Z1nqE3Ue2krbQ9CicQEc2/jd8g2HWqohZ0/oZLWka3mEhEs9yv8lCExIsJkTMijX1WfUbFTb2u4kyO96kBZGXc4luP/jqjiPiiWk\
jmGUyUeXr6quIUs/JkBK6IsxYHcLbcOCMm882fmCWo7p8qEha5nuyv4lP5y82488TYdXzr1T6XRguatf1IOUR9sPiuMaAWba71B+6vZgx95IX4TGc3gW2fmCWqFrme7cvNuPDr1T6V/Ug5RjGgFm6vZgx8ZzeBb2\
J4FwQfVfDYX3XAwOVkO9zELwP8RFVhop4/5ZKRP+r76BgAAGQAAAD8AAAAoAAAA+gYAABkAAABoAAAADQAAAPoGAAAZAAAAaAAAACkAAAAirijXmC+KQs1l7yORRDdxLztN7M/7wLW824mBpdu16Ti1SPNbwlY5G\
dAFtvER8VmbTxmvpII/khiBbdrVXhyrQgIDo5iqB9i+b3BFAVuDEoyy5E6+hTEk4rT/1cN9DFVviXvydF2+crGWFjv+sd6ANRLHJacG3JuUJmnPdPGbwdJK8Z7BaZvk4yVPOIZHvu+11YyLxp3BD2WcrHfMoQwkd\
QIrWW8s6S2D5KZuqoR0StT7Qb3cqbBctVMRg9qI+Xar32buUlE+mBAytC1txjGoPyH7mMgnA7DkDu++x39Zv8KPqD3zC+DGJacKk0eRp9VvggPgUWPKBnBuDgpnKSkU/C/SRoUKtycmySZcOCEbLu0qxFr8bSxN3\
7OVnRMNOFPeY6+LVHMKZaiydzy7Cmp25q7tRy7JwoE7NYIUhSxykmQD8Uyh6L+iATBCvEtmGqiRl/jQcItLwjC+VAajUWzHGFLv1hnoktEQqWVVJAaZ1iogcVeFNQ70uNG7MnCgahDI0NK4FsGkGVOrQVEIbDcem\
euO30x3SCeoSJvhtbywNGNaycWzDBw5y4pB40qq2E5z42N3T8qcW6O4stbzby5o/LLvXe6Cj3RgLxdDb2OleHKr8KEUeMiE7DlkGggCx4woHmMj+v++kOm9gt7rbFCkFXnGsvej+b4rU3Lj8nhxxpxhJurOPifKB\
8LAIce4htEe6+DN1n3a6njRbu5/T331um8Xcqpn8AammMiixX1jCq4N+b4EmD8RG0ccEzULcRuEfQQj9XfbKJMkx0B7q8oyvL7JFQq+njxMDRCcxGcdQ7ZCPsu+1MVMKn5l/Jwpf1ns+tY6q2/LXxdYR0qMGURsm\
C+KQpFEN3HP+8C1pdu16VvCVjnxEfFZpII/ktVeHKuYqgfYAVuDEr6FMSTDfQxVdF2+cv6x3oCnBtybdPGbwcFpm+SGR77vxp3BD8yhDCRvLOktqoR0StypsFzaiPl2UlE+mG3GMajIJwOwx39Zv/ML4MZHkafVU\
WPKBmcpKRSFCrcnOCEbLvxtLE0TDThTVHMKZbsKanYuycKBhSxykqHov6JLZhqocItLwqNRbMcZ6JLRJAaZ1oU1DvRwoGoQFsGkGQhsNx5Md0gntbywNLMMHDlKqthOT8qcW/NvLmjugo90b2OleBR4yIQIAseM+\
v++kOtsUKT3o/m+8nhxxtAGAAAUAAAAGAEAAB8AAADQBgAAFAAAADoBAAAaAAAAAgAAANAGAAAUAAAARQEAABMAAADQBgAAFAAAAEkBAAANAAAA0AYAABQAAABAAQAADQAAANAGAAAUAAAAagEAACAAAADQBgAAF\
AAAAIQAAAAkAAAA0AYAABQAAACEAAAAPgAAANAGAAAUAAAA1gAAABQAAADQBgAAFAAAANsAAAAhAAAA0AYAABQAAACrAAAAKQAAANAGAAAUAAAAqwAAAEMAAAAmBgAAFwAAAFIAAAAhAAAAJgYAABcAAABbAAAAJ\
wAAAAAAAAABAAAAAAAAAIKAAAAAAAAAioAAAAAAAIAAgACAAAAAgIuAAAAAAAAAAQAAgAAAAACBgACAAAAAgAmAAAAAAACAigAAAAAAAACIAAAAAAAAAAmAAIAAAAAACgAAgAAAAACLgACAAAAAAIsAAAAAAACAi\
YAAAAAAAIADgAAAAAAAgAKAAAAAAACAgAAAAAAAAIAKgAAAAAAAAAoAAIAAAACAgYAAgAAAAICAgAAAAAAAgAEAAIAAAAAACIAAgAAAAIAMBgAAGQAAAD8AAAAJ"),E2(t2,4944,"5QYAABQAAAAdAAAAMQAAAO\
UGAAAUAAAANgAAABcAAAAAAAAAAQAAAAIAAAADAAAA5QYAABQAAAAwAAAAMwAAAOUGAAAUAAAAMAAAAE8AAADlBgAAFAAAACUAAAAwAAAA5QYAABQAAAAlAAAAUAAAAD4GAAAVAAAAXgAAACgAAAA+BgAAFQAAAB\
kAAAAuAAAAPgYAABUAAAAhAAAAJQAAAD4GAAAVAAAAHQAAACwAAAA+BgAAFQAAAB0AAAA2AAAAPgYAABUAAABLAAAAIAAAAD4GAAAVAAAAPQAAADMAAAA+BgAAFQAAAEAAAAAwAAAAxwUAABcAAAA/AAAACQAAAA\
oBEAEUARQCFAQoAigEKAg8AzwGPAwAASAAA0ABCyABDEAAARgCDCACDBgAzwQAABcAAAASAAAAFAAAAM8EAAAXAAAAFQAAABIAAADPBAAAFwAAABUAAAAXAAAAzwQAABcAAAAWAAAAFAAAAM8EAAAXAAAAIwAAAC\
MAAADPBAAAFwAAACcAAAArAAAAzwQAABcAAAAsAAAAMwAAAAAAAAAgRAAAEAAAAAgAAAAJAAAACgAAAAsAAAAMAAAADQAAAM8EAAAXAAAANgAAADEAAADPBAAAFwAAADgAAAAdAAAAzwQAABcAAAA4AAAASgAAAM\
8EAAAXAAAAOQAAACcAAADPBAAAFwAAADoAAAAxAAAAzwQAABcAAAA/AAAARgAAAM8EAAAXAAAAPwAAAEsAAABUBgAAGAAAACAAAAAFAAAAVAYAABgAAABMAAAAYAAAAFQGAAAYAAAAVAAAADAAAABUBgAAGAAAAF\
0AAAAhAAAAVAYAABgAAABdAAAAPwAAAPoFAAARAAAAYwAAABgAAAAZBQAAEgAAACMAAAATAAAAGQUAABIAAAAjAAAAMQAAABkFAAASAAAAKAAAABQAAACXBQAAGAAAABcAAAAoAAAAlwUAABgAAAAsAAAAXQAAAJ\
cFAAAYAAAAGwAAAEAAAAAAAAAAMEQAABAAAAAOAAAADwAAABAAAAARAAAAEgAAAAEAAACXBQAAGAAAACcAAAAsAAAAlwUAABgAAAAnAAAAQgAAAJcFAAAYAAAAIAAAACIAAACXBQAAGAAAACAAAABBAAAAlwUAAB\
gAAAAiAAAAGgAAAHwFAAAaAAAATQAAABsAAAB8BQAAGgAAAFEAAAAnAAAAfAUAABoAAABdAAAAFAAAAHwFAAAaAAAAXQAAADwAAAB8BQAAGgAAAEUAAAA1AAAA3wUAABoAAAB4AAAAFgAAAAkHDA4DFgYhCQcOEQ\
MWCCEICA4WBBEJIwYLDQkSBwMVCRMIBAYLDw0MBwMVCR4NBAYLDhMTBgQQCiIKBP4EAAAaAAAARAAAACMAAAD+BAAAGgAAAEQAAAAsAAAA/gQAABoAAABEAAAARQAAAP4EAAAaAAAARQAAACAAAAD+BAAAGgAAAE\
cAAAAbAAAA/gQAABoAAAAdAAAAKgAAAP4EAAAaAAAAHwAAACEAAAD+BAAAGgAAAFIAAAAqAAAA/gQAABoAAABoAAAARgAAAP4EAAAaAAAAaAAAAEsAAAD+BAAAGgAAADQAAAA8AAAA/gQAABoAAAA1AAAAKAAAAP\
4EAAAaAAAANgAAADUAAAAUBwAAGgAAABsAAAA0AAAAFAcAABoAAAAdAAAAHQAAABQHAAAaAAAAIAAAAB8AAAAUBwAAGgAAAA4AAAA4AAAAhQYAABsAAABjAAAAUQAAAIUGAAAbAAAAVwAAAB8AAACFBgAAGwAAAH\
YAAAAzAAAAhQYAABsAAAB2AAAAMAAAAGRlc3QgaXMgb3V0IG9mIGJvdW5kc21pZCA+IGxlbgAAugYAABUAAACIAAAACQAAALoGAAAVAAAAiQAAAAkAAACAgAAAgIAAAICAAACAgAAAgoIAAIKCAACCggAAgoIAAG\
0GAAAXAAAAPQAAADMAAACDgwAAg4MAAIODAACDgwAAAQAAAAEAAAABAAAAAQAAAAIAAAACAAAAAgAAAAIAAACFBgAAGwAAAMkAAAAj")}function d(K,p,v){if(K=K>>>0,v=v>>>0,K+v>t2.length)throw"\
trap: invalid memory.fill";t2.fill(p,K,K+v)}function z(K,p,v){t2.copyWithin(K,p,p+v)}function o(){throw new Error("abort")}function B0(K){var p=new ArrayBuffer(
458752),v=new Int8Array(p),q=new Int16Array(p),A=new Int32Array(p),C=new Uint8Array(p),X=new Uint16Array(p),$=new Uint32Array(p),m2=new Float32Array(p),j0=new Float64Array(
p),F=Math.imul,J0=Math.fround,W0=Math.abs,Y2=Math.clz32,V0=Math.min,P0=Math.max,X0=Math.floor,H0=Math.ceil,p0=Math.trunc,x0=Math.sqrt,u=409840,J2=0;function l0(e,k){
e=e|0,k=k|0;var f=0,r=0,i=0,a=0,b=0,n=0,c=0,t=0,w=0,B=0,l=0,h=0,g=0,Q=0,G=0,y=0,s=0,M=0,E=0,m=0,Y=0,D=0,I=0,L=0,U=0,Z=0,N=0,R=0,j=0,J=0,W=0;f=u-30112|0,u=f;A:{i:{
e:{a:{r:{n:{f:{w:{B:{Q:{E:{l:{C:{L:{u:{if(e>>>0<4097){if(k>>>0<131073){a=2;G:{s:{y:{M:{m:{h:{b:{k:switch(r=C[6480],r|0){case 0:case 1:break k;case 2:case 3:break b;case 4:
break u;default:break l}if(a=f+32|0,W2(a,r,e),!A[f+32>>2])break G;if(Q=A[f+52>>2],!Q)break s;for(i=A[f+36>>2],c=A[f+40>>2],n=A[f+44>>2],r=A[f+48>>2],b=A[f+56>>2],
d(f+288|0,0,17136),A[f+17424>>2]=i,A[f+17428>>2]=c,A[f+17432>>2]=n,A[f+17436>>2]=r,A[f+17440>>2]=Q,A[f+17444>>2]=b,A[f+17448>>2]=n,A[f+17452>>2]=16,i=(n<<1)+3|0,
A[f+17456>>2]=i,d(a,0,256),A[f+23532>>2]=0,A[f+23536>>2]=0,A[f+23524>>2]=0,A[f+23528>>2]=0,A[f+23520>>2]=1,z(f+24032|0,6832,64),h=(r>>>0)/(Q>>>0)|0,t=F(n,h+i|0),
B=F(i,n),s=F(n,h),c=h&63,M=-1<<h^-1,l=(Q|0)==1?4:(r>>>3|0)+((r&7)!=0)|0,w=k-l|0,E=n+72372|0,y=n+4|0,m=e-y|0,Y=l+76464|0,a=0;;){if(k>>>0<l>>>0&&o(),g=0,i=0,r=0,l)
for(;r=r<<8|i>>>24,i=C[g+76464|0]|i<<8,g=g+1|0,(l|0)!=(g|0););if(g=n+F(a,t)|0,g>>>0>w>>>0)break y;if(b=w-g|0,b>>>0<t>>>0)break M;if(t>>>0<B>>>0)break m;if(e>>>0<
y>>>0)break h;if(A[f+23520>>2]=E,A[f+23524>>2]=m,b=r,D=i,G=F(a,h)&63,i=G&31,(G&63)>>>0>=32?(r=0,G=b>>>i|0):(r=b>>>i|0,G=((1<<i)-1&b)<<32-i|D>>>i),i=r,D=G,b=c&31,
(c&63)>>>0>=32?(r=0,i=i>>>b|0):(r=i>>>b|0,i=((1<<b)-1&i)<<32-b|D>>>b),A[f+23528>>2]=i,A[f+23532>>2]=r,A[f+23536>>2]=a,r=g+Y|0,A[f+17824>>2]=r,A[f+17828>>2]=B,A[f+
17832>>2]=r+B,A[f+17836>>2]=s,A[f+17840>>2]=G&M,A[f+17844>>2]=0,D2(f+32|0,5356,f+23520|0,f+17824|0,f+24032|0),a=a+1|0,(Q|0)==(a|0))break}break L}for(V2(f+32|0,r,
e,k),g=A[f+32>>2],a=A[f+36>>2],k=A[f+40>>2],b=A[f+44>>2],w=A[f+48>>2],A[f+29740>>2]=0,A[f+29744>>2]=0,A[f+29732>>2]=0,A[f+29736>>2]=0,A[f+29728>>2]=1,A[f+17552>>
2]=1,A[f+17556>>2]=0,A[f+17560>>2]=1,A[f+17564>>2]=0,A[f+17568>>2]=0,A[f+17572>>2]=0,d(f+23520|0,0,64),d(f+17824|0,0,312),m=f+5816|0,Y=f- -64|0,D=f+17880|0,c=k,
n=a;;){b:{if(c>>>0>3){for(e=0,i=0,r=0;r=r<<8|i>>>24,i=C[e+n|0]|i<<8,e=e+1|0,(e|0)!=4;);break b}break Q}h=i;b:{if(c>>>0>=4){if(e=c-4|0,e>>>0<=3)break B;for(Q=n+4|
0,e=0,i=0,r=0;r=r<<8|i>>>24,i=C[e+Q|0]|i<<8,e=e+1|0,(e|0)!=4;);break b}u=u-16|0;k:{if(e=c>>>0>=4,e){if(e)break k;o()}o()}o()}Q=i;b:{k:{if(k>>>0>7){if(e=k-8|0,e>>>
0<=15)break k;e=a+8|0;break b}u=u-16|0;c:{if(e=k>>>0>=8,e){if(e)break c;o()}o()}o()}u=u-16|0,e>>>0<16&&o(),o()}t=e;b:{if(k>>>0>3){for(e=0,i=0,r=0;r=r<<8|i>>>24,
i=C[e+a|0]|i<<8,e=e+1|0,(e|0)!=4;);break b}break w}l=i;b:{if(k>>>0>=4){if(e=k-4|0,e>>>0<=3)break B;for(B=a+4|0,e=0,i=0,r=0;r=r<<8|i>>>24,i=C[e+B|0]|i<<8,e=e+1|0,
(e|0)!=4;);break b}break f}if(r=(i<<1)+14&8,y=r^40,y>>>0>w>>>0){u=u-16|0;b:{if(e=w>>>0>=y>>>0,e){if(e)break b;o()}o()}o()}M2(f+32|0,i);b:{k:{c:{o:{v:{Y:{D:{F:{if(e=
w-y|0,s=F(A[f+32>>2],A[f+40>>2]),e>>>0>=s>>>0){if(e=e-s|0,e>>>0<=3)break e;if(M=F(F((l>>>0)%5|0,5)+5|0,32-r|0),e=e-4|0,M>>>0>e>>>0)break F;I:{if(w>>>0>3){for(e=
0,i=0,r=0;r=r<<8|i>>>24,i=C[e+b|0]|i<<8,e=e+1|0,(e|0)!=4;);break I}break n}if(A[f+29728>>2]=t,A[f+29732>>2]=16,k>>>0<=23)break D;if(l=32-((Q<<1)+14&8)|0,e=k-24|
0,l>>>0>e>>>0)break i;t=i,z(f+23520|0,6832,64),g=g-1|0;I:{if(!g){e=a,r=b;break I}t:{if(k>>>0>3){for(e=0,i=0,r=0;r=r<<8|i>>>24,i=C[e+a|0]|i<<8,e=e+1|0,(e|0)!=4;)
;break t}break w}e=i,E=f+32|0,B=E;t:{if(n=k,n>>>0>=4){if(k=n-4|0,k>>>0<=3)break w;for(k=a+4|0,c=0,i=0,r=0;r=r<<8|i>>>24,i=C[k+c|0]|i<<8,c=c+1|0,(c|0)!=4;);break t}
u=u-16|0;g:{if(e=n>>>0>=4,e){if(e)break g;o()}o()}o()}if(M2(B,i),k=(F(F((e>>>0)%5|0,5)+6|0,32-((i<<1)+14&8)|0)+F(A[f+32>>2],A[f+40>>2])|0)+12|0,k>>>0>w>>>0)break Y;
e=k+b|0;t:{if(c=w-k|0,c>>>0>3){for(B=0,i=0,r=0;r=r<<8|i>>>24,i=C[e+B|0]|i<<8,B=B+1|0,(B|0)!=4;);break t}break Q}t:{if(k=c,c>>>0>=4){if(r=c-4|0,r>>>0<=3)break r;
for(G=e+4|0,B=0,i=0,r=0;r=r<<8|i>>>24,i=C[B+G|0]|i<<8,B=B+1|0,(B|0)!=4;);break t}break f}if(G=(i<<1)+14&8^56,G>>>0>k>>>0)break v;t:{if(k>>>0>3){for(B=0,i=0,r=0;r=
r<<8|i>>>24,i=C[e+B|0]|i<<8,B=B+1|0,(B|0)!=4;);break t}break w}t:{if(k>>>0>=4){if(r=k-4|0,r>>>0<=3)break r;for(U=e+4|0,B=0,i=0,r=0;r=r<<8|i>>>24,i=C[B+U|0]|i<<8,
B=B+1|0,(B|0)!=4;);break t}break f}if(i=(i<<1)+14&8^56,i>>>0>k>>>0)break o;t:{g:{if(n>>>0>7){if(r=n-8|0,r>>>0<=15)break g;B=a+8|0;break t}u=u-16|0;U:{if(e=n>>>0>=
8,e){if(e)break U;o()}o()}o()}u=u-16|0,r>>>0<16&&o(),o()}if(r=w-8|0,r>>>0<l>>>0)break c;r=f+17824|0,A[r>>2]=Q>>>0>8?12:1,A[r+4>>2]=32-((Q<<1)+14&8),A[r+8>>2]=0,
A[r+12>>2]=0;t:{g:{if(n=A[r+8>>2],n>>>0<257){if(w=256-n|0,w>>>0<16)break g;z((r+n|0)+56|0,B,16),A[r+8>>2]=n+16;break t}break a}u=u-16|0,w>>>0<16&&o(),o()}t:{if(n=
A[r+8>>2],n>>>0<257){if(w=256-n|0,w>>>0<4)break n;w=(r+n|0)+56|0,B=C[b|0]|C[b+1|0]<<8|(C[b+2|0]<<16|C[b+3|0]<<24),v[w|0]=B,v[w+1|0]=B>>>8,v[w+2|0]=B>>>16,v[w+3|
0]=B>>>24,A[r+8>>2]=n+4;break t}break a}t:{g:{if(n=A[r+8>>2],n>>>0<257){if(w=256-n|0,w>>>0<2)break g;w=(r+n|0)+56|0,B=C[2116]|C[2117]<<8,v[w|0]=B,v[w+1|0]=B>>>8,
A[r+8>>2]=n+2;break t}break a}u=u-16|0,w>>>0<2&&o(),o()}w=b+8|0;t:{g:{if(n=A[r+8>>2],n>>>0<257){if(B=256-n|0,B>>>0<l>>>0)break g;l&&z((r+n|0)+56|0,w,l),A[r+8>>2]=
n+l;break t}break a}u=u-16|0,B>>>0<l>>>0&&o(),o()}t:{g:{if(n=A[r+8>>2],n>>>0<257){if(w=256-n|0,w>>>0<i>>>0)break g;i&&z((r+n|0)+56|0,e,i),A[r+8>>2]=i+n;break t}
break a}u=u-16|0,i>>>0>w>>>0&&o(),o()}if(r=A[f+17824>>2],d(Y,0,5664),A2(E,r),n=f+24032|0,z(n,E,5696),A[f+24036>>2]=1,r=A[f+17832>>2],r>>>0>=257)break k;w=k-G|0,
i2(n,D,r),B=f+23520|0,r=u-512|0,u=r,d(r,0,512),i=l+7>>>2&65534,i>>>0>=33&&(u=u-16|0,i>>>0>32&&o(),o()),H(n,r,i),e2(r,i,0,B,l),u=r+512|0,n=e,r=G+e|0}i=a+24|0,a=b+
y|0,A[f+17552>>2]=a,A[f+17556>>2]=s,A[f+17560>>2]=(a+s|0)+4,A[f+17564>>2]=M,A[f+17568>>2]=t,a=0,A[f+17572>>2]=0,M2(m,Q),b=f+32|0,d(b,0,5776),A[f+5808>>2]=h,A[f+
5812>>2]=Q,D2(b,2360,f+29728|0,f+17552|0,f+23520|0),t=0;break b}o()}u=u-16|0,e>>>0<M>>>0&&o(),o()}u=u-16|0;D:{if(e=k>>>0>=24,e){if(e)break D;o()}o()}o()}u=u-16|
0;Y:{if(e=k>>>0<=w>>>0,e){if(e)break Y;o()}o()}o()}u=u-16|0;v:{if(e=k>>>0>=G>>>0,e){if(e)break v;o()}o()}o()}u=u-16|0,k>>>0<i>>>0&&o(),o()}u=u-16|0,r>>>0<l>>>0&&
o(),o()}u=u-16|0,r>>>0>256&&o(),o()}for(;t=C[i+a|0]^C[(f+23520|0)+a|0]|t,a=a+1|0,(l|0)!=(a|0););if(!(!(t&255)&&(b=r,a=e,g)))break}a=!(t&255);break l}u=u-16|0;h:{
if(e=e>>>0>=y>>>0,e){if(e)break h;o()}o()}o()}o()}u=u-16|0,b>>>0<t>>>0&&o(),o()}u=u-16|0;y:{if(e=w>>>0>=g>>>0,e){if(e)break y;o()}o()}o()}o()}o()}u=u-16|0,k>>>0>
131072&&o(),o()}u=u-16|0,e>>>0>4096&&o(),o()}b=C[6481];u:{if(b>>>0>=3){v[f+24074|0]=2;break u}if(r=C[6482],r>>>0>=3){v[f+24074|0]=2;break u}if(a=C[6485],i=C[6484],
n=(a+(i>>>2|0)|0)-4|0,!(!(n>>>0>5|i&7)&a>>>0<2)){v[f+24074|0]=2;break u}a=C[6483],c=(n<<2)+5908|0,Q=C[c|0],h=C[c+1|0],t=C[c+2|0],c=C[c+3|0],v[f+72|0]=b,v[f+73|0]=
r,v[f+74|0]=(a|0)!=0,A[f+32>>2]=i,A[f+36>>2]=16,l=i<<1|3,A[f+40>>2]=l,A[f+44>>2]=Q,A[f+48>>2]=h,A[f+52>>2]=t,A[f+56>>2]=c,A[f+60>>2]=0,A[f+64>>2]=0,A[f+68>>2]=0;
G:switch(b|0){case 0:if(!(!a&(r|0)!=2)){v[f+24074|0]=2;break u}A[f+24032>>2]=i,A[f+24036>>2]=16,A[f+24040>>2]=l,A[f+24044>>2]=Q,A[f+24048>>2]=h,A[f+24052>>2]=t,
A[f+24056>>2]=c,A[f+24060>>2]=0,A[f+24064>>2]=0,v[f+24065|0]=0,v[f+24066|0]=0,v[f+24067|0]=0,v[f+24068|0]=0,v[f+24069|0]=0,v[f+24070|0]=0,v[f+24071|0]=0,v[f+24072|
0]=0,v[f+24073|0]=r,v[f+24074|0]=0;break u;case 1:z(f+24032|0,f+32|0,44);break u;default:break G}if(!(!(r|a)|(r|0)==1)){v[f+24074|0]=2;break u}P2(f+24032|0,f+32|
0,F(n,6)+5932|0)}u:{G:{s:{y:{M:{m:{h:{b:{if(C[f+24074|0]!=2){if(l=A[f+24032>>2],r=A[f+24036>>2],Y=A[f+24040>>2],B=A[f+24044>>2],U=A[f+24048>>2],Z=A[f+24052>>2],
I=A[f+24056>>2],i=A[f+24064>>2],A[f+16>>2]=A[f+24060>>2],A[f+20>>2]=i,A[f+24>>2]=A[f+24068>>2],D=C[f+24072|0],q[f+12>>1]=C[f+24073|0]|C[f+24074|0]<<8,v[f+14|0]=
C[f+24075|0],A[f+17424>>2]=l,A[f+17428>>2]=r,A[f+17432>>2]=Y,A[f+17436>>2]=B,A[f+17440>>2]=U,A[f+17444>>2]=Z,A[f+17448>>2]=I,r=A[f+20>>2],A[f+17452>>2]=A[f+16>>
2],A[f+17456>>2]=r,A[f+17460>>2]=A[f+24>>2],v[f+17464|0]=D,r=X[f+12>>1],v[f+17465|0]=r,v[f+17466|0]=r>>>8,v[f+17467|0]=C[f+14|0],a=0,A[f+17468>>2]=0,d(f+32|0,0,
17392),d(f+17488|0,0,64),c=A[f+17424>>2],c>>>0>k>>>0&&(u=u-16|0,k>>>0<c>>>0&&o(),o()),t=A[f+17436>>2],n=A[f+17440>>2],g=A[f+17444>>2],w=A[f+17448>>2],G=C[f+17465|
0],Q=A[f+17452>>2],i=Q+7>>>3|0,y=C[f+17464|0],r=(y|0)==2,h=r?i:0,!r)break h;for(;;){if((a|0)==(h|0))break h;if((a|0)==65536)break b;if(r=a+1|0,b=0,i>>>0>a>>>0&&
(b=Q+(r-i<<3)|0,b=-1<<(b>>>0>=8?8:b)^-1),s=C[a+6832|0],a=r,!!(b&s))break}break m}o()}u=u-16|0,o()}a=F(w,g)+7|0,n=F(t,n-1|0),Q=n+7|0,d(f+29728|0,0,128);h:{b:{k:{
c:{o:{v:{Y:{D:{F:{I:{t:{g:{U:{if(G){b=6832,i=65536;break U}if(d(f+24064|0,0,5664),i=f+24032|0,b=(c|0)==16,A2(i,b?1:3),r=f+17824|0,z(r,i,5696),A[f+17828>>2]=1,i2(
r,76464,c),e>>>0<c>>>0)break A;if(i2(r,72368,c),i2(r,6832,b?32:64),i=f+23520|0,d(i,0,512),b=(h+(a>>>3|0)+(Q>>>3)+(t+7>>>3)|0)+7>>>2&1073741822,b>>>0>=33)break g;
X2(r,i,b),b=f+29728|0,e2(i,32,0,b,128),i=128}if(r=Q+(a+(h<<3)&-8)&-8,Q=H2(b,i,r-n|0,n),n=J2,r=H2(b,i,((r+t|0)+7&-8)-t|0,t),a=f+17824|0,d(a,0,256),i>>>0<h>>>0)break t;
if(w>>>0>=65)break I;if(t=0,F2(b+h|0,i-h|0,g,(y|0)!=0,a,w),w)for(i=(w<<2)+a|0,b=g&31;A[a>>2]=A[a>>2]+(t<<b),t=t+1|0,a=a+4|0,(i|0)!=(a|0););if(z(f+17552|0,f+17824|
0,256),A[f+17808>>2]=Q,A[f+17812>>2]=n,A[f+17816>>2]=r,A[f+17820>>2]=0,e>>>0<c>>>0)break A;if(A[f+24032>>2]=72368,A[f+24036>>2]=c,A[f+24040>>2]=Q,A[f+24044>>2]=
n,A[f+24048>>2]=0,a=f+24032|0,p2(f+32|0,a,1),i=c+((y|0)==2?4:0)|0,i>>>0>k>>>0)break F;if(h=A[f+17424>>2],y=A[f+17448>>2],c=A[f+17444>>2],d(a,0,2048),d(f+29728|0,
0,256),d(f+23520|0,0,256),w=h>>>2|0,h>>>0>=68)break D;for(G=k-i|0,N=i+76464|0,g=F(h,c+1|0),A[f+17468>>2]=1,a=r,A[f+17472>>2]=r,t=0;r=(f+29984|0)+(t<<3)|0,A[r>>2]=
N,A[r+4>>2]=G,t=t+1|0,(t|0)!=4;);if(y)for(i=f+30064|0,s=f+30080|0,R=F(c,h),j=h&124,M=y-1|0,c=0;;){if((c|0)==64)break Y;for(J=M>>>0>=3?3:M,r=(f+17552|0)+(c<<2)|0,
b=A[r+12>>2],A[f+30024>>2]=A[r+8>>2],A[f+30028>>2]=b,b=A[r+4>>2],A[f+30016>>2]=A[r>>2],A[f+30020>>2]=b,t=0,A[f+30032>>2]=0,b=y+(c^-1)|0,E=(b>>>0>=3?3:b)+1|0,A[f+
30036>>2]=E,b=f+29984|0,W=b+(E<<3)|0;;){if(m=F(g,c+t|0),m>>>0>G>>>0)break v;if(L=G-m|0,L>>>0<g>>>0)break o;if(L=f+29728|0,m=m+N|0,r2(L,w,t,m,g),h>>>0>g>>>0)break c;
if(t=t+1|0,A[b>>2]=h+m,A[b+4>>2]=R,b=b+8|0,(W|0)==(b|0))break}for(A[f+30096>>2]=3,A[f+30048>>2]=a,A[f+30052>>2]=a,A[f+30056>>2]=a,A[f+30060>>2]=a,A[i>>2]=0,A[i+
4>>2]=0,A[i+8>>2]=0,A[i+12>>2]=0,b=A[r+4>>2],A[s>>2]=A[r>>2],A[s+4>>2]=b,b=A[r+12>>2],A[s+8>>2]=A[r+8>>2],A[s+12>>2]=b,C[f+17466|0]==1&&(r=f+17824|0,d(r,0,512),
y2(f+32|0,$[f+17424>>2]<j>>>0,E,f+30048|0,r,w),g2(L,w,r,32)),r=f+32|0,A[r+260>>2]=E,b=r+256|0,t=f+30048|0,u2(!C[r+17433|0],r+17344|0,b,t),T(b,t+32|0,2),V(b,f+29728|
0,w),t=b,b=f+23520|0,H(t,b,w),x2(r,1,f+30016|0,f+29984|0,E,b,w),t=0;;){if(r=F(h,c+t|0),r>>>0>=2049)break k;if(b=2048-r|0,b>>>0<h>>>0)break b;if(e2(f+23520|0,w,t,
r+(f+24032|0)|0,h),r=(t|0)!=(J|0),t=t+1|0,!r)break}if(M=M-4|0,c=c+4|0,!(y>>>0>c>>>0))break}if(t=0,A[f+17468>>2]=0,A[f+17872>>2]=4,A[f+17824>>2]=a,A[f+17828>>2]=
a,A[f+17832>>2]=a,A[f+17836>>2]=a,r=f+17840|0,A[r>>2]=0,A[r+4>>2]=0,A[r+8>>2]=0,A[r+12>>2]=0,A[r+16>>2]=0,A[r+20>>2]=0,A[r+24>>2]=0,A[r+28>>2]=0,r=F(h,y),r>>>0<
2049)break h;u=u-16|0,r>>>0>2048&&o(),o()}u=u-16|0,b>>>0>32&&o(),o()}u=u-16|0;t:{if(e=i>>>0>=h>>>0,e){if(e)break t;o()}o()}o()}u=u-16|0,w>>>0>64&&o(),o()}u=u-16|
0;F:{if(e=k>>>0>=i>>>0,e){if(e)break F;o()}o()}o()}u=u-16|0,w>>>0>16&&o(),o()}o()}u=u-16|0;v:{if(e=G>>>0>=m>>>0,e){if(e)break v;o()}o()}o()}u=u-16|0,g>>>0>L>>>0&&
o(),o()}u=u-16|0;c:{if(e=h>>>0<=g>>>0,e){if(e)break c;o()}o()}o()}u=u-16|0;k:{if(e=r>>>0<=2048,e){if(e)break k;o()}o()}o()}u=u-16|0,b>>>0<h>>>0&&o(),o()}for(i=r,
r=f+23520|0,O2(f+32|0,1,f+17824|0,f+24032|0,i,r,w),e2(r,w,0,f+17488|0,64),A[f+17836>>2]=0,A[f+17840>>2]=0,A[f+17828>>2]=0,A[f+17832>>2]=0,A[f+17824>>2]=1,b=B&63,
E=-1<<B^-1,y=(D|0)==2?4:0,m=(y+l|0)+F(l,F(Z+1|0,I))|0,w=y+F(l,B+Y|0)|0,G=F(l,Y),Y=w-G|0,s=Y-y|0;;){h:{if((t|0)!=(U|0)){if(g=m+F(t,w)|0,g>>>0<=k>>>0)break h;u=u-
16|0;b:{if(e=k>>>0>=g>>>0,e){if(e)break b;o()}o()}o()}if(e>>>0<l>>>0)break M;if(e=e-l|0,e>>>0<l>>>0)break i;if(!l)break C;for(e=l>>>0>=64?64:l,k=l+72368|0,a=0,t=
0;t=C[k+a|0]^C[(f+17488|0)+a|0]|t,a=a+1|0,(e|0)!=(a|0););if(a=0,!(t&255))break C;break l}if(r=k-g|0,r>>>0<w>>>0)break y;if(w>>>0<G>>>0)break s;if(y>>>0>Y>>>0)break G;
if(e>>>0<l>>>0)break u;if(c=Q,r=F(B,t-1|0),i=r&31,(r&63)>>>0>=32?(r=0,M=n>>>i|0):(r=n>>>i|0,M=((1<<i)-1&n)<<32-i|c>>>i),i=r,h=M,c=b&31,(b&63)>>>0>=32?(r=0,i=i>>>
c|0):(r=i>>>c|0,i=((1<<c)-1&i)<<32-c|h>>>c),h=t?i:Q,Z=t?r:n,I=g+76464|0,g=I+G|0,c=0,(D|0)==2){for(N=g+s|0,i=0,r=0;r=r<<8|i>>>24,i=C[c+N|0]|i<<8,c=c+1|0,(c|0)!=4;)
;c=i}if(A[f+17824>>2]=72368,A[f+17828>>2]=l,A[f+17832>>2]=h,A[f+17836>>2]=Z,A[f+17840>>2]=t,A[f+24032>>2]=I,A[f+24036>>2]=G,A[f+24040>>2]=g,A[f+24044>>2]=s,A[f+
24048>>2]=t?M&E:a,A[f+24052>>2]=c,t=t+1|0,!D2(f+32|0,5696,f+17824|0,f+24032|0,f+17488|0))break}}a=2;break l}u=u-16|0;M:{if(e=e>>>0>=l>>>0,e){if(e)break M;o()}o()}
o()}u=u-16|0,r>>>0<w>>>0&&o(),o()}o()}o()}u=u-16|0,e>>>0<l>>>0&&o(),o()}if(e>>>0<=3)break e;if(e=e-4|0,e>>>0<n>>>0)break E;if(!n)break C;for(e=n>>>0>=64?64:n,a=
0,t=0;t=C[a+72372|0]^C[(f+24032|0)+a|0]|t,a=a+1|0,(e|0)!=(a|0););if(a=0,t&255)break l}a=1}return u=f+30112|0,a&1}u=u-16|0,e>>>0<n>>>0&&o(),o()}u=u-16|0,c>>>0<4&&
o(),o()}u=u-16|0,e>>>0<4&&o(),o()}u=u-16|0,k>>>0<4&&o(),o()}u=u-16|0;f:{if(e=k>>>0>=4,e){if(e)break f;o()}o()}o()}u=u-16|0,w>>>0<4&&o(),o()}u=u-16|0,r>>>0<4&&o(),
o()}u=u-16|0;a:{if(e=n>>>0<=256,e){if(e)break a;o()}o()}o()}u=u-16|0;e:{if(e=e>>>0>=4,e){if(e)break e;o()}o()}o()}u=u-16|0,e>>>0<l>>>0&&o(),o()}u=u-16|0,e>>>0<c>>>
0&&o(),o()}function W2(e,k,f){var r=0,i=0,a=0,b=0,n=0,c=0,t=0;A:{if(f>>>0<4)break A;for(;i=i<<8|a>>>24,a=C[r+72368|0]|a<<8,r=r+1|0,(r|0)!=4;);if(r=a-1|0,b=k&255,
n=b?8:3,k=(r>>>0)/(n>>>0)|0,k>>>0>6||(i=f,f=F(k,3),c=C[f+5224|0],(i|0)!=((c<<1)+4|0)))break A;f=f+5222|0,i=C[f+1|0],k=(r-F(k,n)<<1)+(b?5206:5200)|0,r=C[k+1|0],f=
C[f|0],A[e+16>>2]=C[k|0],A[e+20>>2]=r,v[e+24|0]=f,A[e+4>>2]=a,A[e+8>>2]=i,A[e+12>>2]=c,t=1}A[e>>2]=t}function D2(e,k,f,r,i){var a=0,b=0,n=0,c=0,t=0,w=0,B=0,l=0,
h=0,g=0,Q=0,G=0,y=0,s=0,M=0,E=0,m=0,Y=0,D=0,I=0,L=0,U=0,Z=0;a=u-11072|0,u=a,n=A[k+12>>2],b2[n|0](a+4|0,e),d(a+16|0,0,1088),Q=A[a+4>>2],m=A[a+12>>2],d(a+1104|0,0,
8704),c=A[k+20>>2],b2[A[k+16>>2]](e,f,1),f=Q>>>0>64,f&&(u=u-16|0,f&&o(),o());A:{i:{e:{a:{if(B=A[r+16>>2],s=b2[c|0](e,B,i,Q,A[r+20>>2],a+16|0)|0,s){if(l=A[r+4>>2],
l>>>0>=8705&&(u=u-16|0,l>>>0>8704&&o(),o()),l&&z(a+1104|0,A[r>>2],l),Y=A[k+24>>2],b2[n|0](a+9848|0,e),c=A[a+9848>>2],b2[n|0](a+9860|0,e),g=A[a+9864>>2],n=A[a+9868>>
2],f=0,d(a+9872|0,0,544),v[a+10424|0]=1,A[a+10420>>2]=n,d(a+10544|0,0,514),n)for(;;){if((f|0)==272||(b=g-A[(a+16|0)+(f<<2)>>2]|0,b>>>0>=257))break i;if(b=(a+10544|
0)+(b<<1)|0,q[b>>1]=X[b>>1]+1,f=f+1|0,(n|0)==(f|0))break}if(g>>>0>=2)for(t=g>>>0<257,f=1;;){if(!t)break i;if(b=(a+10544|0)+(f<<1)|0,q[b+2>>1]=X[b+2>>1]+X[b>>1],
f=f+1|0,(g|0)==(f|0))break}if(A[a+10416>>2]=X[a+10546>>1],n)for(f=0;;){if((f|0)==272||(b=(A[(a+16|0)+(f<<2)>>2]^-1)+g|0,b>>>0>256)||(t=(a+10544|0)+(b<<1)|0,b=X[t>>
1],b>>>0>=272))break i;if(q[(a+9872|0)+(b<<1)>>1]=f,q[t>>1]=b+1,f=f+1|0,(n|0)==(f|0))break}if(d(a+10544|0,0,256),G=c>>>2|0,c>>>0>=68)break e;for(t=c&-4,A[a+10432>>
2]=B,A[a+10436>>2]=B,A[a+10440>>2]=B,A[a+10444>>2]=B,M=a+10448|0,D=a+10464|0,A[a+10448>>2]=0,A[a+10452>>2]=0,A[a+10456>>2]=0,A[a+10460>>2]=0,A[a+10464>>2]=0,A[a+
10468>>2]=0,A[a+10472>>2]=0,A[a+10476>>2]=0,A[a+10480>>2]=-1,A[a+10484>>2]=-1,A[a+10488>>2]=-1,I=A[a+10416>>2],n=A[a+10420>>2],L=v[a+10424|0]&1,f=-1;;){A[a+10492>>
2]=f,w=0,b=256,y=0,c=n;r:{n:{f:{for(;;){w:{E=(a+10480|0)+y|0,f=A[E>>2];B:{Q:{if(f){if(f>>>0>=256)break Q;break B}if(f=F(t,A[(w<<2)+M>>2]),f>>>0>l>>>0)break w;if(h=
l-f|0,h>>>0<t>>>0)break f;e2(a+10544|0,G,w,f+(a+1104|0)|0,t),f=-1}for(h=w<<2,U=h+M|0,Z=h+D|0;;){if(c>>>0<=I>>>0)break B;if(n=c-1|0,A[a+10420>>2]=n,f=n,L){if(c>>>
0>272)break i;f=X[(a+9872|0)+(f<<1)>>1]}if(f>>>0>=272)break i;if(h=A[(a+16|0)+(f<<2)>>2],A[U>>2]=f,A[Z>>2]=h,f=F(f,t),f>>>0>l>>>0)break A;if(c=l-f|0,c>>>0<t>>>0)
break n;if(r2(a+10544|0,G,w,f+(a+1104|0)|0,t),c=n,f=(h^-1)+g|0,!(f>>>0>255))break}}if(w=w+1|0,A[E>>2]=f,b=f>>>0<b>>>0?f:b,y=y+4|0,(y|0)!=16)continue;break r}break}
break A}u=u-16|0,t>>>0>h>>>0&&o(),o()}u=u-16|0,c>>>0<t>>>0&&o(),o()}if((b|0)!=256){f=a+10496|0,z(f,a+10432|0,48),b2[Y|0](e,f,b,a+10544|0,G),f=A[a+10468>>2],c=A[a+
10472>>2],w=A[a+10476>>2],A[a+10464>>2]=A[a+10464>>2]+b,A[a+10468>>2]=f+b,A[a+10472>>2]=b+c,A[a+10476>>2]=b+w,c=A[a+10484>>2],w=A[a+10488>>2],f=A[a+10492>>2]-b|
0,A[a+10480>>2]=A[a+10480>>2]-b,A[a+10484>>2]=c-b,A[a+10488>>2]=w-b;continue}break}if(f=A[r+12>>2],A[a+10496>>2]=A[r+8>>2],A[a+10500>>2]=f,f=a+9872|0,d(f,0,256),
A[a+9824>>2]=0,A[a+9828>>2]=1,A[a+9808>>2]=B,A[a+9812>>2]=B,A[a+9816>>2]=B,A[a+9820>>2]=B,r=F(Q,m),r>>>0>=8705)break a;n=A[a+9836>>2],A[a+10568>>2]=A[a+9832>>2],
A[a+10572>>2]=n,n=A[a+9828>>2],A[a+10560>>2]=A[a+9824>>2],A[a+10564>>2]=n,n=A[a+9820>>2],A[a+10552>>2]=A[a+9816>>2],A[a+10556>>2]=n,n=A[a+9812>>2],A[a+10544>>2]=
A[a+9808>>2],A[a+10548>>2]=n,n=r,r=Q>>>2|0,b2[A[k+28>>2]](e,a+10544|0,a+1104|0,n,f,r),x2(e,A[k+32>>2],a+9808|0,a+10496|0,1,f,r),e2(f,r,0,i,64)}return u=a+11072|
0,s}u=u-16|0,r>>>0>8704&&o(),o()}u=u-16|0,G>>>0>16&&o(),o()}u=u-16|0,o()}u=u-16|0;A:{if(e=f>>>0<=l>>>0,e){if(e)break A;o()}o()}o()}function V2(e,k,f,r){var i=0,
a=0;A:{i:{if((k&255)!=3){i=1,k=0;break i}e:{if(f>>>0>3){for(k=0;a=a<<8|i>>>24,i=C[k+72368|0]|i<<8,k=k+1|0,(k|0)!=4;);break e}u=u-16|0,f>>>0<4&&o(),o()}if(f>>>0<=
3)break A;k=4}A[e>>2]=i,A[e+4>>2]=k+72368,A[e+8>>2]=f-k,k=k>>>0>r>>>0?r:k,A[e+12>>2]=k+76464,A[e+16>>2]=r-k;return}u=u-16|0;A:{if(e=f>>>0>=4,e){if(e)break A;o()}
o()}o()}function M2(e,k){var f=0,r=0,i=0;f=32-((k<<1)+14&8)|0,A[e>>2]=f,k=k-1&3,r=1<<(1<<k),A[e+4>>2]=r,i=e,e=f<<3>>>k|0,A[i+8>>2]=(((Y2(F(e,r-1|0))^31)>>>k|0)+
e|0)+1}function A2(e,k){var f=0,r=0,i=0,a=0;A[e+24>>2]=0,A[e+28>>2]=0,A[e>>2]=k,A[e+4>>2]=4,A[e+8>>2]=0,A[e+12>>2]=0,A[e+16>>2]=0,A[e+20>>2]=0;A:{if(k>>>0>6)break A;
i:{e:{a:{r:{n:{if((k|0)==1)break n;switch(i=2912,k-2|0){case 2:break n;case 0:break r;case 3:break a;case 4:break e;default:break i}}for(r=(k|0)==4?3008:2976,i=
e+32|0,e=0;k=i+(e<<4)|0,f=A[r+(e<<2)>>2],A[k>>2]=f,A[k+4>>2]=f,A[k+8>>2]=f,A[k+12>>2]=f,e=e+1|0,(e|0)!=8;);break A}i=2720;break i}i=2784;break i}i=2848}for(a=e+
32|0,k=0;f=(k<<3)+i|0,e=A[f>>2],r=a+(k<<5)|0,f=A[f+4>>2],A[r>>2]=f,A[r+4>>2]=f,A[r+8>>2]=f,A[r+12>>2]=f,A[r+16>>2]=e,A[r+20>>2]=e,A[r+24>>2]=e,A[r+28>>2]=e,e=k+
1|0,k=e,(e|0)!=8;);}}function i2(e,k,f){var r=0,i=0,a=0,b=0,n=0,c=0,t=0,w=0,B=0,l=0,h=0,g=0,Q=0,G=0,y=0,s=0,M=0;if(a=u-16|0,u=a,f)for(G=e+1088|0;;){n=A[e+16>>2],
r=n&3,b=r?4-r|0:192,t=f>>>0>b>>>0?b:f,l=t&252,b=l+k|0;A:{if(r){if(r=k,!l)break A;for(;i=C[r|0]|C[r+1|0]<<8|(C[r+2|0]<<16|C[r+3|0]<<24),n=i&16711935,i=n<<24|n>>>
8|(i<<8|i>>>24)&16711935,A[a>>2]=i,A[a+4>>2]=i,A[a+8>>2]=i,A[a+12>>2]=i,V(e,a,1),r=r+4|0,(b|0)!=(r|0););break A}r=n>>>2|0;i:{if(n>>>0<513){if(w=t>>>2|0,i=128-r|
0,w>>>0>i>>>0)break i;if(w)for(y=(r<<4)+G|0,i=0;;){for(r=(i<<2)+k|0,s=C[r|0]|C[r+1|0]<<8|(C[r+2|0]<<16|C[r+3|0]<<24),r=0,c=0,h=0,g=0,Q=0;M=c,c=r<<3,B=(s>>>24-c&
255)<<c,c=M|B,h=h|B,g=g|B,Q=Q|B,r=r+1|0,(r|0)!=4;);if(r=(i<<4)+y|0,A[r>>2]=c,A[r+4>>2]=h,A[r+8>>2]=g,A[r+12>>2]=Q,r=i+1|0,i=r,(r|0)==(w|0))break}A[e+16>>2]=n+l;
break A}u=u-16|0;e:{if(e=r>>>0<=128,e){if(e)break e;o()}o()}o()}u=u-16|0,i>>>0<w>>>0&&o(),o()}if(f=f-t|0,r=t&3,r)for(i=r+b|0;r=C[b|0],A[a>>2]=r,A[a+4>>2]=r,A[a+
8>>2]=r,A[a+12>>2]=r,T(e,a,1),r=b+1|0,b=r,(r|0)!=(i|0););if(k=k+t|0,s2(e),!f)break}u=a+16|0}function P2(e,k,f){var r=0,i=0,a=0,b=0,n=0,c=0,t=0,w=0,B=0;for(r=u-32|
0,u=r;A[(r+8|0)+(i<<2)>>2]=C[f|0],f=f+1|0,i=i+1|0,(i|0)!=6;);if(f=A[r+28>>2],f){n=A[r+8>>2],c=A[r+12>>2],t=A[r+16>>2],w=A[r+20>>2],B=A[r+24>>2],i=A[k>>2],a=C[k+
41|0],v[e+40|0]=C[k+40|0],v[e+41|0]=a,v[e+42|0]=C[k+42|0],A[e>>2]=i,b=1<<f,A[e+4>>2]=b,i=i<<3,k=(i>>>0)/(f>>>0)|0,A[e+8>>2]=k,A[e+12>>2]=n,A[e+16>>2]=c,A[e+20>>
2]=t,A[e+24>>2]=w,A[e+28>>2]=B,f=i-F(k,f)|0,A[e+32>>2]=(a|0)==1&&f>>>0>=2?2:f,f=e,e=F(k,b-1|0),A[f+36>>2]=(e>>>1|0)+(e&1),u=r+32|0;return}o()}function X2(e,k,f){
var r=0,i=0,a=0,b=0;i=u-16|0,u=i,r=A[e>>2];A:{if(r>>>0<=6){if(s2(e),!f)break A;for(b=(r|0)==1||(r|0)==4?8:16,r=0;A[i>>2]=r,A[i+4>>2]=r,A[i+8>>2]=r,A[i+12>>2]=r,
V(e,i,1),a=f>>>0>b>>>0?b:f,H(e,k,a),r=r+1|0,k=(a<<4)+k|0,f=f-a|0,!!f;);break A}H(e,k,f)}u=i+16|0}function e2(e,k,f,r,i){var a=0,b=0;if(i=i>>>2|0,i=k>>>0>i>>>0?i:
k,i)for(b=((f&3)<<2)+e|0,k=0;e=(k<<2)+r|0,f=A[b+(k<<4)>>2],a=f&16711935,f=a<<24|a>>>8|(f<<8|f>>>24)&16711935,v[e|0]=f,v[e+1|0]=f>>>8,v[e+2|0]=f>>>16,v[e+3|0]=f>>>
24,k=k+1|0,(i|0)!=(k|0););}function H2(e,k,f,r){var i=0,a=0,b=0;A:{if(r)for(r=f+r|0;;){if(a=f>>>3|0,a>>>0>=k>>>0)break A;if(b=b<<1|i>>>31,i=i<<1|(C[e+a|0]<<(f&7)&
128)>>>7,f=f+1|0,(r|0)==(f|0))break}return J2=b,i}u=u-16|0,o()}function F2(e,k,f,r,i,a){var b=0,n=0,c=0,t=0,w=0,B=0,l=0;if(a)for(w=(a<<2)+i|0,B=-1<<f^-1,l=r?f&31:
0,a=0;;){A:{if(f>>>0<=b>>>0)break A;for(c=k>>>0<a>>>0?a:k;;){if((a|0)!=(c|0)){if(t=C[e+a|0],n=r?t<<b|n:n<<8|t,a=a+1|0,b=b+8|0,b>>>0<f>>>0)continue;break A}break}
u=u-16|0,o()}if(b=b-f|0,c=n>>>(r?0:b&31)|0,n=n>>>l|0,A[i>>2]=c&B,i=i+4|0,(w|0)==(i|0))break}}function p2(e,k,f){e=e|0,k=k|0,f=f|0;var r=0,i=0,a=0,b=0,n=0,c=0,t=0;
a=u-512|0,u=a;A:{if(f){r=A[k+8>>2],i=A[k+12>>2],t=A[k+16>>2],A[e+17344>>2]=t,A[e+17348>>2]=t,A[e+17352>>2]=t,A[e+17356>>2]=t,A[e+17360>>2]=i,A[e+17364>>2]=i,A[e+
17368>>2]=i,A[e+17372>>2]=i,A[e+17376>>2]=r,A[e+17380>>2]=r,A[e+17384>>2]=r,A[e+17388>>2]=r;i:{if(C[e+17434|0]!=1)break i;for(d(a+256|0,0,256);i=a+256|0,r=F(b,24)+
k|0,r2(i,16,c,A[r>>2],A[r+4>>2]),r=b+1|0,b=(f|0)!=(r|0)?r:0,r=c+1|0,c=r,(r|0)!=4;);for(z(a,i,256),r=0;;){if(f=r<<4,b=f+e|0,i=f+a|0,f=A[b+4>>2]==A[i+4>>2],((f?-2147483648:
0)&(A[b+12>>2]==A[i+12>>2]?-2147483648:0))==-2147483648?f=((A[b>>2]==A[i>>2]?-2147483648:0)&(A[b+8>>2]==A[i+8>>2]?-2147483648:0))==-2147483648:f=0,f){if(r=r+1|0,
(r|0)!=16)continue;break i}break}z(e,a,256),c=13;e:{a:{r:{n:switch(C[e+17433|0]-1|0){default:if(A[e+17392>>2]==16)break r;c=1;break;case 0:break a;case 1:break n}
A[a+256>>2]=c;break e}A[a+256>>2]=1;break e}A[a+256>>2]=12}A2(e+256|0,A[a+256>>2])}if(r=A[e+272>>2],A[e+280>>2]==(0-r|0)&A[e+284>>2]==(0-((r|0)!=0)|0)){f=14,b=13,
c=12,r=12;i:{e:switch(C[e+17433|0]-1|0){default:if(b=1,A[e+17392>>2]==16){c=1,r=1;break i}f=3;break;case 0:break i;case 1:break e}c=b,r=f}for(b=e+256|0,t=a+272|
0,A[a+272>>2]=c,A[a+276>>2]=r,A[a+280>>2]=0,A[a+284>>2]=0,c=0,r=256;;){if(f=A[t+(c<<2)>>2],A2(b,f),i2(b,A[k>>2],A[k+4>>2]),!C[e+17433|0]){if(i=A[e+17392>>2]>>>2|
0,f>>>0<=6)f=(f|0)==1||(f|0)==4?16:32;else{if((f|0)==11){f=42;break A}if(f>>>0>10){f=34;break A}n=u-16|0,u=n,v[n+3|0]=0,v[n+4|0]=32,v[n+5|0]=48,v[n+6|0]=64,v[n+
7|0]=28,v[n+8|0]=28,v[n+9|0]=32,v[n+10|0]=28,v[n+11|0]=32,v[n+12|0]=48,v[n+13|0]=64,v[n+14|0]=32,v[n+15|0]=64;i:{if(f>>>0<=12){u=n+16|0,f=C[f+(n+3|0)|0];break i}
u=u-16|0,o()}f=50-(f>>>1|0)|0}if(i>>>0>f>>>0|f>>>0>=33)break A;V(b,(i<<4)+4432|0,f-i|0),s2(b)}if(c=c+1|0,r=r+5696|0,b=r+e|0,(r|0)==11648)break}}u=a+512|0;return}
u=u-16|0,o()}u=u-16|0;A:{i:{if(i>>>0<=32){if(f>>>0>32)break i;if(f>>>0>=i>>>0)break A;o()}o()}o()}o()}function r2(e,k,f,r,i){var a=0;if(i=i>>>2|0,i=k>>>0>i>>>0?
i:k,i)for(f=((f&3)<<2)+e|0,k=0;e=(k<<2)+r|0,e=C[e|0]|C[e+1|0]<<8|(C[e+2|0]<<16|C[e+3|0]<<24),a=e&16711935,A[f+(k<<4)>>2]=a<<24|a>>>8|(e<<8|e>>>24)&16711935,k=k+
1|0,(i|0)!=(k|0););}function y2(e,k,f,r,i,a){var b=0;b=e+11648|0,A2(b,A[(F(k,5696)+e|0)+256>>2]),A[e+11652>>2]=f,f=A[e+17392>>2],k=f>>>2|0,f>>>0>=68&&(u=u-16|0,
k>>>0>16&&o(),o()),V(b,e,k),s2(b),u2(!C[e+17433|0],e+17344|0,b,r),T(b,r+32|0,2),X2(b,i,a)}function g2(e,k,f,r){var i=0,a=0,b=0,n=0,c=0,t=0,w=0,B=0;if(a=k>>>0>r>>>
0?r:k,a)for(r=0;k=r<<4,i=k+f|0,b=A[i+4>>2],n=A[i+8>>2],c=A[i+12>>2],k=e+k|0,t=A[k+4>>2],w=A[k+8>>2],B=A[k+12>>2],A[k>>2]=A[k>>2]^A[i>>2],A[k+4>>2]=b^t,A[k+8>>2]=
n^w,A[k+12>>2]=c^B,k=r+1|0,r=k,(k|0)!=(a|0););}function h0(e,k,f,r,i,a){e=e|0,k=k|0,f=f|0,r=r|0,i=i|0,a=a|0;var b=0,n=0,c=0,t=0;b=u-576|0,u=b,c=A[e+17440>>2],n=
A[k+16>>2],t=A[e+17436>>2],A[b+48>>2]=t?3:2,c=t?c:0,A[b>>2]=c,A[b+4>>2]=c,A[b+8>>2]=c,A[b+12>>2]=c,A[b+16>>2]=n,A[b+20>>2]=n,A[b+24>>2]=n,A[b+28>>2]=n,n=A[k+4>>
2],A[b+32>>2]=A[k>>2],A[b+36>>2]=n,n=A[k+12>>2],A[b+40>>2]=A[k+8>>2],A[b+44>>2]=n,k=A[k+20>>2];A:{if(C[e+17434|0]==1){if(n=b- -64|0,d(n,0,512),r>>>0>=33)break A;
y2(e,$[e+17392>>2]<r<<2>>>0,k,b,n,r),g2(f,r,n,32)}n=F(r>>>0>a>>>0,5696)+e|0,A[n+260>>2]=k,k=!C[e+17433|0],c=e+17344|0,e=n+256|0,u2(k,c,e,b),T(e,b+32|0,2),V(e,f,
r),H(e,i,a),u=b+576|0;return}u=u-16|0,r>>>0>32&&o(),o()}function x2(e,k,f,r,i,a,b){var n=0,c=0,t=0,w=0,B=0,l=0,h=0,g=0,Q=0,G=0,y=0,s=0,M=0,E=0,m=0,Y=0,D=0,I=0,L=0,
U=0,Z=0,N=0,R=0,j=0,J=0,W=0,P=0,x=0,O=0,S=0;c=u-544|0,u=c,d(c,0,512),m=b<<1;A:{i:{e:{a:{if(b>>>0<=16)for(Q=A[f>>2],R=A[r+4>>2],n=b<<4,Y=n+c|0,j=(i<<3)+r|0,G=b<<
2,J=a+n|0,y=A[f+4>>2],s=A[f+8>>2],M=A[f+12>>2],E=A[f+16>>2],W=n-16>>>4>>>0<b>>>0;;){if(i=0,n=r,B>>>0>=R>>>0)break a;for(;;){if(t=A[n+4>>2],t>>>0<B>>>0)break e;if(t=
t-B|0,t>>>0<G>>>0)break i;if(r2(Y,b,i,A[n>>2]+B|0,G),i=i+1|0,n=n+8|0,(j|0)==(n|0))break}if(b)for(P=M&1,x=s&1,O=y&1,S=Q&1,t=0,i=a;;){if(!W)break A;if(w=t<<4,n=w+
Y|0,D=A[n+12>>2],I=A[i+12>>2],L=A[n+8>>2],h=A[i+8>>2],U=A[n+4>>2],l=A[i+4>>2],Z=A[n>>2],g=A[i>>2],N=S?Z^g:0,w=c+w|0,A[w>>2]=g^N,g=O?U^l:0,A[w+4>>2]=l^g,l=h,h=x?
h^L:0,A[w+8>>2]=l^h,l=w,w=P?D^I:0,A[l+12>>2]=w^I,A[n>>2]=N^Z,A[n+4>>2]=g^U,A[n+8>>2]=h^L,A[n+12>>2]=w^D,t=t+1|0,i=i+16|0,(J|0)==(i|0))break}Q=Q>>>1|0,A[f>>2]=Q,
y=y>>>1|0,A[f+4>>2]=y,s=s>>>1|0,A[f+8>>2]=s,M=M>>>1|0,A[f+12>>2]=M,E=E+1|0,A[f+16>>2]=E,i=A[f+28>>2],A[c+536>>2]=A[f+24>>2],A[c+540>>2]=i,i=A[f+20>>2],A[c+528>>
2]=A[f+16>>2],A[c+532>>2]=i,i=A[f+12>>2],A[c+520>>2]=A[f+8>>2],A[c+524>>2]=i,i=A[f+4>>2],A[c+512>>2]=A[f>>2],A[c+516>>2]=i,b2[k|0](e,c+512|0,c,m,a,b),B=B+G|0}u=
u-16|0,m>>>0>32&&o(),o()}u=c+544|0;return}u=u-16|0;e:{if(e=t>>>0>=B>>>0,e){if(e)break e;o()}o()}o()}u=u-16|0,t>>>0<G>>>0&&o(),o()}u=u-16|0,o()}function O2(e,k,f,r,i,a,b){
var n=0,c=0,t=0,w=0,B=0,l=0;c=u-41280|0,u=c,A[e+5956>>2]=k,n=e+5952|0,u2(!C[e+17433|0],e+17344|0,n,f),z(c,n,5696),T(c,f+32|0,2);A:{if(!C[e+17434|0]){i2(c,r,i);break A}
for(n=0;B=c+5696|0,t=B+(n<<4)|0,A[t+8>>2]=0,A[t+12>>2]=0,A[t>>2]=0,A[t+4>>2]=0,n=n+1|0,(n|0)!=2176;);i:{e:{if(k){if(t=(i>>>0)/(k>>>0)|0,n=t>>>2|0,t>>>0>=8708)break e;
for(y2(e,1,k,f,B,n),n=0;e=(c+40512|0)+(n<<4)|0,A[e+8>>2]=0,A[e+12>>2]=0,A[e>>2]=0,A[e+4>>2]=0,n=n+1|0,(n|0)!=48;);if(k=0,e=(i>>>0)/192|0,t=((F(e,192)|0)!=(i|0))+
e|0,!t)break A;for(e=2176,f=c+5696|0;;){if(k>>>0>i>>>0)break i;if(B=c+40512|0,w=i-k|0,n=(w>>>0>=192?192:w)>>>2|0,r2(B,n,0,k+r|0,w),w=e>>>0<n>>>0,l=w?0:n,e=e-l|0,
w=w?0:f,g2(B,n,w||16,w?n:0),V(c,B,n),s2(c),f=(l<<4)+f|0,k=k+192|0,t=t-1|0,!t)break}break A}o()}u=u-16|0,n>>>0>2176&&o(),o()}u=u-16|0;i:{if(e=k>>>0<=i>>>0,e){if(e)
break i;o()}o()}o()}H(c,a,b),u=c+41280|0}function g0(e){e=e|0;var k=0,f=0;k=e+3&-4,k>>>0>=65537&&(u=u-16|0,k>>>0>65536&&o(),o()),e=u-512|0,u=e,d(e,0,512),f=k+7>>>
2&65534,f>>>0>=33&&(u=u-16|0,f>>>0>32&&o(),o()),H(207536,e,f),e2(e,f,0,6832,k),u=e+512|0}function v0(e,k){e=e|0,k=k|0;var f=0,r=0,i=0,a=0,b=0,n=0,c=0,t=0,w=0,B=0,
l=0,h=0,g=0,Q=0,G=0,y=0,s=0,M=0,E=0;r=u-112|0,u=r;A:{i:{e:{a:{r:{n:{f:{w:{B:{Q:{E:{l:{C:{L:{u:{G:{s:{y:{M:{m:{h:{if(e>>>0<4097){if(k>>>0>=131073)break h;c=3;b:{
k:{c:switch(l=C[6480],l|0){case 0:case 1:break c;case 2:case 3:break k;case 4:break b;default:break f}if(W2(r+4|0,l,e),!A[r+4>>2]){c=2;break f}w=A[r+12>>2],a=A[r+
16>>2],n=A[r+20>>2],i=A[r+28>>2],f=A[r+24>>2],v[6536]=f>>>0>1,v[6537]=i,v[6538]=a,v[6539]=n,v[6540]=f,d(6541,0,35);c:{o:{v:switch(i=w-1|0,i|0){case 0:case 2:break c;case 1:
break o;default:break v}if(w-11>>>0<2)break c}if(i>>>0>11)break f}if(b=4,(f|0)!=1){if(!f)break m;b=(n>>>3|0)+((n&7)!=0)|0}if(c=1,((a+b|0)+F(f,F(a,(((n>>>0)/(f>>>
0)|0)+(a<<1)|0)+3|0))|0)!=(k|0))break f;if(b=(f|0)==1?4:(n>>>3|0)+((n&7)!=0)|0,b>>>0>k>>>0)break M;if(i=0,f=0,b)for(;f=f<<8|i>>>24,i=C[t+76464|0]|i<<8,t=t+1|0,(b|
0)!=(t|0););if(t=i,i=n&31,(n&63)>>>0>=32?(c=0,i=f>>>i|0):(c=f>>>i|0,i=((1<<i)-1&f)<<32-i|t>>>i),i|c)break w;if(k=k-b|0,k>>>0<a>>>0)break a;if(i=r+4|0,d(i,0,64),
A[1630]=w,A[1631]=a,A[1632]=0,A[1633]=0,k=(a|0)==24?4:a,k-65>>>0<=4294967231)break y;c=r+5|0,k=k-1|0;c:{o:{if(f=A[1632],f>>>0<257){if(n=256-f|0,n>>>0<k>>>0)break o;
k&&z(f+6576|0,c,k),A[1632]=k+f;break c}u=u-16|0;v:{if(e=f>>>0<=256,e){if(e)break v;o()}o()}o()}u=u-16|0,k>>>0>n>>>0&&o(),o()}c:{o:{if(k=A[1632],k>>>0<257){if(f=
256-k|0,!f)break o;v[k+6576|0]=C[4016],A[1632]=k+1;break c}break n}u=u-16|0,f||o(),o()}f=b+76464|0;c:{o:{if(k=A[1632],k>>>0<257){if(c=256-k|0,c>>>0<a>>>0)break o;
a&&z(k+6576|0,f,a),A[1632]=k+a;break c}break n}u=u-16|0,a>>>0>c>>>0&&o(),o()}if(e>>>0<=3)break s;if(e=e-4|0,e>>>0<a>>>0)break G;c:{if(e=A[1632],e>>>0<257){if(k=
256-e|0,k>>>0<a>>>0)break a;a&&z(e+6576|0,72372,a),A[1632]=e+a;break c}break r}if(a>>>0<b>>>0|a>>>0>=65)break u;f=i+b|0,e=a-b|0;c:{o:{if(k=A[1632],k>>>0<257){if(i=
256-k|0,i>>>0<e>>>0)break o;e&&z(k+6576|0,f,e),A[1632]=e+k;break c}break n}u=u-16|0,e>>>0>i>>>0&&o(),o()}c:{o:{if(e=A[1632],e>>>0<257){if(k=256-e|0,k>>>0<b>>>0)
break o;b&&z(e+6576|0,76464,b),A[1632]=e+b;break c}break r}u=u-16|0,k>>>0<b>>>0&&o(),o()}c=0;break f}if(c=2,e>>>0<4||(f=r+4|0,V2(f,l,e,k),g=A[r+4>>2],w=A[r+16>>
2],b=A[r+20>>2],h=A[r+8>>2],n=A[r+12>>2],S2(f,h,n),A[r+4>>2]!=1)||(e=A[r+12>>2],((e<<1)+14&8^56)!=(n|0))||(s=g-1|0,s>>>0>=8))break f;for(G=A[r+8>>2],q[3268]=l|g<<
8,d(6538,0,38),c=1,t=2;;){if(f=(G>>>0)%5|0,i=((F(f,327680)|16777216<<(e-1&3))-((e<<9)+3584&2048)|e>>>0>8)+335872|0,q[t+6536>>1]=i,q[t+6538>>1]=i>>>16,M=r+4|0,M2(
M,e),B=32-((e<<1)+14&8)|0,Q=F(f,5),a=(F(B,Q+6|0)+F(A[r+4>>2],A[r+12>>2])|0)+12|0,a>>>0>b>>>0)break f;k:{if(a>>>0>3){for(t=0,i=0,f=0;f=f<<8|i>>>24,i=C[t+w|0]|i<<
8,t=t+1|0,(t|0)!=4;);break k}u=u-16|0,a>>>0<4&&o(),o()}if(Q=Q+5|0,i>>>Q|0)break f;k:{if(a>>>0>=4){if(f=a-4|0,f>>>0<=3)break e;for(E=w+4|0,t=0,i=0,f=0;f=f<<8|i>>>
24,i=C[t+E|0]|i<<8,t=t+1|0,(t|0)!=4;);break k}u=u-16|0;c:{if(e=a>>>0>=4,e){if(e)break c;o()}o()}o()}if((e|0)!=(i|0))break f;k:{c:{if(f=(a-F(B,Q)|0)-4|0,f>>>0<=a>>>
0){if(i=a-f|0,i>>>0<=3)break c;for(Q=f+w|0,t=0,i=0,f=0;f=f<<8|i>>>24,i=C[t+Q|0]|i<<8,t=t+1|0,(t|0)!=4;);break k}u=u-16|0;o:{if(e=f>>>0<=a>>>0,e){if(e)break o;o()}
o()}o()}u=u-16|0,i>>>0<4&&o(),o()}if((i|0)!=(G|0))break f;if(y=y+1|0,(g|0)!=(y|0)){if(h=a+w|0,n=b-a|0,S2(M,h,n),!A[r+4>>2])break f;if(e=A[r+12>>2],f=(e<<1)+14&8^
56,f>>>0>n>>>0)break l;G=A[r+8>>2],b=n-f|0,w=f+h|0,t=y<<2|2;continue}break}k:{c:{if(n>>>0>7){if(f=n-8|0,f>>>0<=15)break c;f=h+8|0;break k}u=u-16|0;o:{if(e=n>>>0>=
8,e){if(e)break o;o()}o()}o()}u=u-16|0,f>>>0<16&&o(),o()}if(b>>>0<=3)break L;if(b>>>0<=7)break C;if(i=b-8|0,i>>>0<B>>>0)break i;A[1630]=e>>>0>8?12:1,A[1631]=32-
((e<<1)+14&8),A[1632]=0,A[1633]=0;k:{c:{if(e=A[1632],e>>>0<257){if(i=256-e|0,i>>>0<16)break c;z(e+6576|0,f,16),A[1632]=e+16;break k}break r}u=u-16|0,i>>>0<16&&o(),
o()}k:{if(e=A[1632],e>>>0<257){if(f=256-e|0,f>>>0<4)break e;f=e+6576|0,i=C[w|0]|C[w+1|0]<<8|(C[w+2|0]<<16|C[w+3|0]<<24),v[f|0]=i,v[f+1|0]=i>>>8,v[f+2|0]=i>>>16,
v[f+3|0]=i>>>24,A[1632]=e+4;break k}break r}k:{c:{if(e=A[1632],e>>>0<257){if(f=256-e|0,f>>>0<2)break c;f=e+6576|0,i=C[2116]|C[2117]<<8,v[f|0]=i,v[f+1|0]=i>>>8,A[1632]=
e+2;break k}break r}u=u-16|0,f>>>0<2&&o(),o()}f=w+8|0;k:{if(e=A[1632],e>>>0<257){if(i=256-e|0,i>>>0<B>>>0)break i;B&&z(e+6576|0,f,B),A[1632]=e+B;break k}break r}
if((l|0)==3){k:{if(k>>>0>3){for(e=0,i=0,f=0;f=f<<8|i>>>24,i=C[e+76464|0]|i<<8,e=e+1|0,(e|0)!=4;);break k}u=u-16|0,k>>>0<4&&o(),o()}if((i|0)!=(s|0))break f}c=(a|
0)!=(b|0);break f}t=C[6481];b:{if(t>>>0>=3){v[r+110|0]=2;break b}if(a=C[6482],a>>>0>=3){v[r+110|0]=2;break b}if(c=C[6485],b=C[6484],w=(c+(b>>>2|0)|0)-4|0,!(!(w>>>
0>5|b&7)&c>>>0<2)){v[r+110|0]=2;break b}c=C[6483],n=(w<<2)+5908|0,B=C[n|0],l=C[n+1|0],g=C[n+2|0],n=C[n+3|0],v[r+44|0]=t,v[r+45|0]=a,v[r+46|0]=(c|0)!=0,A[r+4>>2]=
b,A[r+8>>2]=16,h=b<<1|3,A[r+12>>2]=h,A[r+16>>2]=B,A[r+20>>2]=l,A[r+24>>2]=g,A[r+28>>2]=n,A[r+32>>2]=0,A[r+36>>2]=0,A[r+40>>2]=0;k:switch(t|0){case 0:if(!(!c&(a|
0)!=2)){v[r+110|0]=2;break b}A[r+68>>2]=b,A[r+76>>2]=h,A[r+80>>2]=B,A[r+84>>2]=l,A[r+88>>2]=g,A[r+92>>2]=n,A[r+96>>2]=0,A[r+100>>2]=0,v[r+101|0]=0,v[r+102|0]=0,
v[r+103|0]=0,v[r+104|0]=0,v[r+105|0]=0,v[r+106|0]=0,v[r+107|0]=0,v[r+108|0]=0,v[r+109|0]=a,v[r+110|0]=0;break b;case 1:z(r+68|0,r+4|0,44);break b;default:break k}
if(!(!(a|c)|(a|0)==1)){v[r+110|0]=2;break b}P2(r+68|0,r+4|0,F(w,6)+5932|0)}if(C[r+110|0]==2||(l=C[r+109|0],(l|0)==2)||(c=2,(X[r+110>>1]&255)==2))break B;if(a=A[r+
68>>2],g=A[r+76>>2],b=A[r+80>>2],n=A[r+84>>2],w=A[r+88>>2],B=A[r+92>>2],h=A[r+96>>2],t=C[r+108|0],z(6536,6480,40),a<<1!=(e|0))break f;if(c=(t|0)==2?4:0,(((c+a|0)+
F(a,F(B,w+1|0))|0)+F(n,c+F(a,b+g|0)|0)|0)!=(k|0))break w;if(k>>>0<a>>>0)break E;b:{if(!l){c=(a|0)==16,b=c?1:3,n=c?32:64;break b}n=(F(w,B)+7>>>3|0)+((t|0)==2?h+7>>>
3|0:0)+(F(b,n-1|0)+7>>>3)+(b+7>>>3)|0,b=12}c=0,A[1630]=b,A[1631]=n,A[1632]=0,A[1633]=0;b:{k:{if(b=A[1632],b>>>0<257){if(n=256-b|0,n>>>0<a>>>0)break k;a&&z(b+6576|
0,76464,a),A[1632]=a+b;break b}break A}u=u-16|0,a>>>0>n>>>0&&o(),o()}b:{k:{if(b=A[1632],b>>>0<257){if(n=256-b|0,n>>>0<e>>>0)break k;e&&z(b+6576|0,72368,e),A[1632]=
e+b;break b}break A}u=u-16|0,e>>>0>n>>>0&&o(),o()}if((t|0)!=2)break f;if(e=a+4|0,e>>>0>k>>>0)break Q;for(c=1,e=a+76464|0,k=0;f=f<<8|i>>>24,i=C[e+k|0]|i<<8,k=k+1|
0,(k|0)!=4;);if(!(f|i))break f;b:{if(k=A[1632],k>>>0<257){if(f=256-k|0,f>>>0<4)break e;f=k+6576|0,e=C[e|0]|C[e+1|0]<<8|(C[e+2|0]<<16|C[e+3|0]<<24),v[f|0]=e,v[f+
1|0]=e>>>8,v[f+2|0]=e>>>16,v[f+3|0]=e>>>24,A[1632]=k+4;break b}break n}c=0,A[1632]=A[1632]-4,A[1633]=4;break f}u=u-16|0,e>>>0>4096&&o(),o()}u=u-16|0,k>>>0>131072&&
o(),o()}o()}o()}u=u-16|0;y:{if(k>>>0<=64){if(k)break y;o()}o()}o()}u=u-16|0;s:{if(e=e>>>0>=4,e){if(e)break s;o()}o()}o()}u=u-16|0,e>>>0<a>>>0&&o(),o()}u=u-16|0;
u:{G:{if(b>>>0<=64){if(a>>>0>64)break G;if(a>>>0>=b>>>0)break u;o()}o()}o()}o()}u=u-16|0,b>>>0<4&&o(),o()}u=u-16|0;C:{if(e=b>>>0>=8,e){if(e)break C;o()}o()}o()}
u=u-16|0;l:{if(e=f>>>0<=n>>>0,e){if(e)break l;o()}o()}o()}u=u-16|0,k>>>0<a>>>0&&o(),o()}u=u-16|0;Q:{E:{if(k>>>0>=a>>>0){if(e>>>0>k>>>0)break E;if(e>>>0>=a>>>0)break Q;
o()}o()}o()}o()}c=3;break f}c=1}return u=r+112|0,c|0}u=u-16|0;n:{if(e=k>>>0<=256,e){if(e)break n;o()}o()}o()}u=u-16|0;r:{if(e=e>>>0<=256,e){if(e)break r;o()}o()}
o()}u=u-16|0,k>>>0<a>>>0&&o(),o()}u=u-16|0,f>>>0<4&&o(),o()}u=u-16|0,i>>>0<B>>>0&&o(),o()}u=u-16|0;A:{if(e=b>>>0<=256,e){if(e)break A;o()}o()}o()}function S2(e,k,f){
var r=0,i=0,a=0,b=0,n=0;A:{if(f>>>0<8)break A;for(;a=a<<8|r>>>24,r=C[k+i|0]|r<<8,i=i+1|0,(i|0)!=4;);for(i=r,b=k+4|0,k=0,r=0,a=0;a=a<<8|r>>>24,r=C[k+b|0]|r<<8,k=
k+1|0,(k|0)!=4;);if(k=r-1|0,k>>>0>15||(((i-5>>>0)/5|0)!=(k>>>2|0)?k=1:k=((r<<1)+14&8^56)>>>0>f>>>0,k))break A;A[e+4>>2]=i,A[e+8>>2]=r,n=1}A[e>>2]=n}function Q0(e){
return e=e|0,A2(207536,e),A[51885]=1,e=e-1|0,e>>>0<=11&(3077>>>e&1)?e=1:e=e>>>0<12,e|0}function C0(e){e=e|0,e>>>0>=65537&&(u=u-16|0,e>>>0>65536&&o(),o()),i2(207536,
6832,e)}function G0(){return 6480}function V(e,k,f){var r=0,i=0,a=0,b=0,n=0,c=0,t=0,w=0,B=0,l=0,h=0,g=0,Q=0;r=A[e+16>>2],i=r>>>2|0;A:{if(r>>>0<516){if(a=128-i|0,
a>>>0<=f>>>0)break A;if(A[e+16>>2]=r+(f<<2),e=((i<<4)+e|0)+1088|0,i=r<<3&24,r=-1>>>i^-1,a=A[e>>2]&r,c=r&A[e+4>>2],t=r&A[e+8>>2],w=r&A[e+12>>2],f)for(r=i^31;b=B<<
4,n=b+k|0,l=A[n+4>>2],h=A[n+8>>2],g=A[n+12>>2],b=e+b|0,Q=a,a=A[n>>2],A[b>>2]=Q|a>>>i,A[b+4>>2]=l>>>i|c,A[b+8>>2]=h>>>i|t,A[b+12>>2]=g>>>i|w,a=a<<1<<r,c=l<<1<<r,
t=h<<1<<r,w=g<<1<<r,B=B+1|0,(B|0)!=(f|0););e=e+(f<<4)|0,A[e>>2]=a,A[e+4>>2]=c,A[e+8>>2]=t,A[e+12>>2]=w;return}u=u-16|0;i:{if(e=i>>>0<=128,e){if(e)break i;o()}o()}
o()}u=u-16|0,a>>>0<f+1>>>0&&o(),o()}function T(e,k,f){var r=0,i=0,a=0,b=0,n=0;r=u-16|0,u=r,i=A[k+4>>2],a=A[k+8>>2],b=A[k+12>>2],n=A[k>>2],k=F(f,24),A[r>>2]=n<<k,
A[r+4>>2]=i<<k,A[r+8>>2]=a<<k,A[r+12>>2]=b<<k,V(e,r,1),A[e+16>>2]=(A[e+16>>2]+f|0)-4,u=r+16|0}function s2(e){var k=0,f=0,r=0,i=0,a=0,b=0,n=0;r=A[e+16>>2];A:{f=A[e>>
2];i:{if(f>>>0<=6){k=(f|0)==1||(f|0)==4?16:32;break i}if(k=42,(f|0)==11||(k=34,f>>>0>10))break i;k=u-16|0,u=k,v[k+3|0]=0,v[k+4|0]=32,v[k+5|0]=48,v[k+6|0]=64,v[k+
7|0]=28,v[k+8|0]=28,v[k+9|0]=32,v[k+10|0]=28,v[k+11|0]=32,v[k+12|0]=48,v[k+13|0]=64,v[k+14|0]=32,v[k+15|0]=64;e:{if(f>>>0<=12){u=k+16|0,k=C[f+(k+3|0)|0];break e}
u=u-16|0,o()}if(k=k>>>1|0,(k|0)==50)break A;k=50-k|0}f=r>>>2|0,k=(f>>>0)%(k>>>0)|0;i:{if((k|0)!=(f|0)){for(r=0,a=f-k|0,K2(e,a,0,0),n=e+1088|0;;){if(f=r+a|0,f>>>
0>=128)break i;if(f=(f<<4)+n|0,b=A[f+4>>2],i=(r<<4)+n|0,A[i>>2]=A[f>>2],A[i+4>>2]=b,b=A[f+12>>2],A[i+8>>2]=A[f+8>>2],A[i+12>>2]=b,f=k>>>0>r>>>0,r=r+1|0,!f)break}
r=A[e+28>>2],k=a<<2,f=k+A[e+24>>2]|0,r=f>>>0<k>>>0?r+1|0:r,A[e+24>>2]=f,A[e+28>>2]=r,r=A[e+16>>2]-k|0,A[e+16>>2]=r}A[e+8>>2]=r,A[e+12>>2]=r,A[e+20>>2]=0;return}
u=u-16|0,o()}o()}function H(e,k,f){var r=0,i=0,a=0,b=0,n=0,c=0,t=0,w=0,B=0,l=0,h=0,g=0,Q=0,G=0;c=A[e>>2];A:{if(c>>>0<=6){i=(c|0)==1||(c|0)==4?16:32,w=A[e+28>>2],
t=128;break A}i=42;i:{if((c|0)==11||(i=34,c>>>0>10))break i;r=u-16|0,u=r,v[r+3|0]=0,v[r+4|0]=32,v[r+5|0]=48,v[r+6|0]=64,v[r+7|0]=28,v[r+8|0]=28,v[r+9|0]=32,v[r+
10|0]=28,v[r+11|0]=32,v[r+12|0]=48,v[r+13|0]=64,v[r+14|0]=32,v[r+15|0]=64;e:{if(c>>>0<=12){u=r+16|0,r=C[c+(r+3|0)|0];break e}u=u-16|0,o()}i=50-(r>>>1|0)|0}w=A[e+
28>>2],t=c>>>0>10?31:6}n=A[e+16>>2],r=A[e+24>>2]+n|0,w=n>>>0>r>>>0?w+1|0:w,B=n>>>2|0;A:{i:{if(n>>>0<=511){l=e+1088|0,a=l+(B<<4)|0,g=A[a+4>>2],Q=A[a+8>>2],G=A[a+
12>>2],h=n<<3,b=-1>>>h^-1,t=t<<(h&24^24),A[a>>2]=b&A[a>>2]|t,A[a+4>>2]=t|b&g,A[a+8>>2]=t|b&Q,A[a+12>>2]=t|b&G;e:{if(!(!n|X[e+22>>1]!=(n|0))&&(b=16,$[e+4>>2]>1))
break e;if(c>>>0<=6){if(a=B+1|0,b=((a+(i>>>3|0)|0)+i|0)-1&0-i,B>>>0>=b>>>0|b>>>0>128)break i;if(n=(b<<4)+l|0,(a|0)!=(b|0))for(i=(a<<4)+l|0;A[i+8>>2]=0,A[i+12>>2]=
0,A[i>>2]=0,A[i+4>>2]=0,i=i+16|0,(n|0)!=(i|0););if(i=b-2|0,i>>>0>=128)break A;a=(i<<4)+l|0,i=r<<3,r=w<<3|r>>>29,A[a>>2]=r,A[a+4>>2]=r,A[a+8>>2]=r,A[a+12>>2]=r,A[n-
16>>2]=i,A[n-12>>2]=i,A[n-8>>2]=i,A[n-4>>2]=i;break e}if(n>>>0>=508)break A;A[a+24>>2]=0,A[a+28>>2]=0,A[a+16>>2]=0,A[a+20>>2]=0,b=B+2&254}K2(e,b,k,f),f=A[e+12>>
2],k=A[e>>2],k=f>>>(k>>>0>6?3:(k|0)==1||(k|0)==4?2:3)|0,k=(k>>>0>=12?12:k)&14,q[e+20>>1]=(k|0)==X[e+20>>1]?k:0,q[e+22>>1]=0,A[e+16>>2]=f;return}break A}u=u-16|0;
i:{e:{if(a>>>0<=128){if(b>>>0>128)break e;if(a>>>0<=b>>>0)break i;o()}o()}o()}o()}u=u-16|0,o()}function K2(e,k,f,r){var i=0,a=0,b=0,n=0,c=0,t=0,w=0,B=0,l=0,h=0,
g=0,Q=0,G=0,y=0,s=0,M=0,E=0,m=0,Y=0,D=0,I=0,L=0,U=0,Z=0,N=0,R=0,j=0,J=0,W=0,P=0,x=0,O=0,S=0,f2=0,k2=0,n2=0,c2=0,o2=0,w2=0,B2=0,l2=0,h2=0,Q2=0,C2=0,G2=0;A:{i:{for(;;){
i=A[e>>2];e:{if(i>>>0<=6){a:switch(i-1|0){case 0:case 3:for(b=X[e+20>>1],n=3456,U=e+32|0,J=x&3,I=U+(J<<2)|0,a=0,W=e+3456|0,g=W;A[g>>2]=A[(a<<4)+I>>2],n=n+4|0,g=
n+e|0,a=a+1|0,(n|0)!=3488;);l=e+3136|0,R=e+1088|0,m=J<<2,B=m+e|0,Y=B+832|0,g=0;r:{for(;;){if((g|0)==128)break A;i=((g<<4)+R|0)+m|0,A[e+3136>>2]=A[i>>2],A[e+3140>>
2]=A[i+16>>2],A[e+3144>>2]=A[i+32>>2],A[e+3148>>2]=A[i+48>>2],A[e+3152>>2]=A[i+64>>2],A[e+3156>>2]=A[i+80>>2],A[e+3160>>2]=A[i+96>>2],A[e+3164>>2]=A[i+112>>2],A[e+
3168>>2]=A[i+128>>2],A[e+3172>>2]=A[i+144>>2],A[e+3176>>2]=A[i+160>>2],A[e+3180>>2]=A[i+176>>2],A[e+3184>>2]=A[i+192>>2],A[e+3188>>2]=A[i+208>>2],A[e+3192>>2]=A[i+
224>>2],A[e+3196>>2]=A[i+240>>2];n:{f:{if(b){n=944,a=928,t=912,D=896,c=880,N=864,y=Y,i=848;break f}if(i=0,g)break n;n=144,a=128,t=112,D=96,c=80,N=64,y=I,i=48}A[e+
3488>>2]=A[y>>2],A[e+3492>>2]=A[i+B>>2],A[e+3496>>2]=A[B+N>>2],A[e+3500>>2]=A[c+B>>2],A[e+3504>>2]=A[B+D>>2],A[e+3508>>2]=A[t+B>>2],A[e+3512>>2]=A[a+B>>2],A[e+3516>>
2]=A[n+B>>2],i=b}G=A[l+352>>2],D=A[l+356>>2],c=A[l+360>>2],w=A[l+364>>2],t=A[l+368>>2],a=A[l+372>>2],b=A[l+376>>2],y=A[l+380>>2];n:{if(i>>>0>15){n=b,i=w,N=c;break n}
for(Q=i>>>1|0;h=Q<<3,s=h+l|0,M=(A[s>>2]+A[h+3728>>2]|0)+y|0,y=a,n=t,a=n^(n<<18|n>>>14),N=G,i=G^(G<<23|G>>>9),a=(a<<27|a>>>5)^n,a=(((b^y)&n^b)+M|0)+(a<<26|a>>>6)|
0,i=(i<<21|i>>>11)^G,t=i<<30|i>>>2,i=D,E=G&i,G=i|G,D=a+(t+(E|G&c)|0)|0,A[s+384>>2]=D,a=a+w|0,w=a^(a<<18|a>>>14),t=((A[s+4>>2]+A[h+3732>>2]|0)+b|0)+((n^y)&a^y)|0,
b=(w<<27|w>>>5)^a,b=t+(b<<26|b>>>6)|0,t=b+c|0,c=(D<<23|D>>>9)^D,c=(c<<21|c>>>11)^D,G=b+((c<<30|c>>>2)+(E|D&G)|0)|0,A[s+388>>2]=G,b=n,w=i,c=N,Q=Q+1|0,(Q|0)!=8;);}
for(w=0;M=w<<3,s=M+l|0,h=A[s+4>>2],b=(h<<21|h>>>11)^h,Q=A[s+36>>2]+(A[s>>2]+((b<<25|b>>>7)^h>>>3)|0)|0,b=A[s+56>>2],c=(b<<30|b>>>2)^b,b=Q+((c<<15|c>>>17)^b>>>10)|
0,A[s+64>>2]=b,Q=(b+A[M+3792>>2]|0)+y|0,y=a,b=G,a=(b<<23|b>>>9)^b,a=(a<<21|a>>>11)^b,c=D,G=b|c,E=c&b,D=(a<<30|a>>>2)+(G&N|E)|0,Z=(t&(n^y)^n)+Q|0,Q=t,a=t^(t<<18|
t>>>14),a=t^(a<<27|a>>>5),t=Z+(a<<26|a>>>6)|0,D=D+t|0,A[s+384>>2]=D,a=A[s+8>>2],Z=(a<<21|a>>>11)^a,Z=A[s+40>>2]+(h+((Z<<25|Z>>>7)^a>>>3)|0)|0,a=A[s+60>>2],h=(a<<
30|a>>>2)^a,h=Z+((h<<15|h>>>17)^a>>>10)|0,A[s+68>>2]=h,a=i+t|0,i=a^(a<<18|a>>>14),i=(i<<27|i>>>5)^a,i=(((h+A[M+3796>>2]|0)+n|0)+((Q^y)&a^y)|0)+(i<<26|i>>>6)|0,t=
i+N|0,n=(D<<23|D>>>9)^D,n=(n<<21|n>>>11)^D,G=i+((n<<30|n>>>2)+(E|D&G)|0)|0,A[s+388>>2]=G,n=Q,i=c,N=b,w=w+1|0,(w|0)!=24;);if(A[l+352>>2]=G,A[l+356>>2]=D,A[l+360>>
2]=b,A[l+364>>2]=i,A[l+368>>2]=t,A[l+372>>2]=a,A[l+376>>2]=n,A[l+380>>2]=y,i=A[e+3456>>2]+A[e+3488>>2]|0,A[e+3488>>2]=i,A[e+3456>>2]=i,i=A[e+3460>>2]+A[e+3492>>
2]|0,A[e+3492>>2]=i,A[e+3460>>2]=i,i=A[e+3464>>2]+A[e+3496>>2]|0,A[e+3496>>2]=i,A[e+3464>>2]=i,i=A[e+3468>>2]+A[e+3500>>2]|0,A[e+3500>>2]=i,A[e+3468>>2]=i,i=A[e+
3472>>2]+A[e+3504>>2]|0,A[e+3504>>2]=i,A[e+3472>>2]=i,i=A[e+3476>>2]+A[e+3508>>2]|0,A[e+3508>>2]=i,A[e+3476>>2]=i,i=A[e+3480>>2]+A[e+3512>>2]|0,A[e+3512>>2]=i,A[e+
3480>>2]=i,i=A[e+3484>>2]+A[e+3516>>2]|0,A[e+3516>>2]=i,A[e+3484>>2]=i,b=0,g=g+16|0,!(g>>>0<k>>>0))break}n:{if(i=f?r:8,i)for(a=(J<<2)+(f||U)|0,n=0,b=i>>>0>8;;){
if(b)break n;if(A[a+(n<<4)>>2]=A[(n<<2)+W>>2],n=n+1|0,(i|0)==(n|0))break}break r}break A}break e;default:break a}for(N=0,a=X[e+20>>1],n=3776,k2=e+32|0,n2=x&3,b=
n2<<2,o2=e+3776|0,g=o2;y=b+(k2+(N<<5)|0)|0,i=A[y>>2],A[g>>2]=A[y+16>>2],A[g+4>>2]=i,n=n+8|0,g=n+e|0,N=N+1|0,(n|0)!=3840;);for(E=e+3136|0,Q2=e+1088|0,c2=n2<<2,L=
c2+e|0,C2=k2+c2|0,G2=L- -64|0,N=0;;){a:{r:{n:{if((N|0)!=128){if(n=c2+(Q2+(N<<4)|0)|0,i=A[n>>2],c=0,A[e+3136>>2]=c|A[n+16>>2],A[e+3140>>2]=i,i=A[n+32>>2],A[e+3144>>
2]=A[n+48>>2],A[e+3148>>2]=i,i=A[n+64>>2],A[e+3152>>2]=A[n+80>>2],A[e+3156>>2]=i,i=A[n+96>>2],A[e+3160>>2]=A[n+112>>2],A[e+3164>>2]=i,i=A[n+128>>2],A[e+3168>>2]=
A[n+144>>2],A[e+3172>>2]=i,i=A[n+160>>2],A[e+3176>>2]=A[n+176>>2],A[e+3180>>2]=i,i=A[n+192>>2],A[e+3184>>2]=A[n+208>>2],A[e+3188>>2]=i,i=A[n+224>>2],A[e+3192>>2]=
A[n+240>>2],A[e+3196>>2]=i,i=A[n+256>>2],A[e+3200>>2]=A[n+272>>2],A[e+3204>>2]=i,i=A[n+288>>2],A[e+3208>>2]=A[n+304>>2],A[e+3212>>2]=i,i=A[n+320>>2],A[e+3216>>2]=
A[n+336>>2],A[e+3220>>2]=i,i=A[n+352>>2],A[e+3224>>2]=A[n+368>>2],A[e+3228>>2]=i,i=A[n+384>>2],A[e+3232>>2]=A[n+400>>2],A[e+3236>>2]=i,i=A[n+416>>2],A[e+3240>>2]=
A[n+432>>2],A[e+3244>>2]=i,i=A[n+448>>2],A[e+3248>>2]=A[n+464>>2],A[e+3252>>2]=i,i=A[n+480>>2],A[e+3256>>2]=A[n+496>>2],A[e+3260>>2]=i,a)break n;if(i=0,N)break a;
i=A[C2>>2],A[e+3840>>2]=A[L+48>>2],A[e+3844>>2]=i,i=A[G2>>2],A[e+3848>>2]=A[L+80>>2],A[e+3852>>2]=i,i=A[L+96>>2],A[e+3856>>2]=A[L+112>>2],A[e+3860>>2]=i,i=A[L+128>>
2],A[e+3864>>2]=A[L+144>>2],A[e+3868>>2]=i,i=A[L+160>>2],A[e+3872>>2]=A[L+176>>2],A[e+3876>>2]=i,i=A[L+192>>2],A[e+3880>>2]=A[L+208>>2],A[e+3884>>2]=i,n=256,t=224,
D=240,b=272;break r}break A}i=A[L+832>>2],A[e+3840>>2]=0|A[L+848>>2],A[e+3844>>2]=i,i=A[L+864>>2],A[e+3848>>2]=A[L+880>>2],A[e+3852>>2]=i,i=A[L+896>>2],A[e+3856>>
2]=A[L+912>>2],A[e+3860>>2]=i,i=A[L+928>>2],A[e+3864>>2]=A[L+944>>2],A[e+3868>>2]=i,i=A[L+960>>2],A[e+3872>>2]=A[L+976>>2],A[e+3876>>2]=i,i=A[L+992>>2],A[e+3880>>
2]=A[L+1008>>2],A[e+3884>>2]=i,n=1056,t=1024,D=1040,b=1072}i=A[t+L>>2],A[e+3888>>2]=0|A[D+L>>2],A[e+3892>>2]=i,i=A[n+L>>2],A[e+3896>>2]=A[b+L>>2],A[e+3900>>2]=i,
i=a}B=A[E+704>>2],R=A[E+708>>2],n=A[E+712>>2],g=A[E+716>>2],c=A[E+720>>2],Q=A[E+724>>2],b=A[E+728>>2],w=A[E+732>>2],h=A[E+736>>2],M=A[E+740>>2],a=A[E+744>>2],t=
A[E+748>>2],U=A[E+752>>2],m=A[E+756>>2],y=A[E+760>>2],G=A[E+764>>2];a:{if(i>>>0>15){I=U,Y=m,J=b,W=w,l=c,s=Q;break a}for(D=i>>>1|0;j=D<<4,Z=j+E|0,Y=A[j+3088>>2],
I=A[Z>>2]+Y|0,i=A[Z+4>>2]+A[j+3092>>2]|0,i=(I>>>0<Y>>>0?i+1|0:i)+G|0,G=y+I|0,i=G>>>0<I>>>0?i+1|0:i,I=h,y=a,l=h&(U^a)^U,a=l+G|0,Y=M,G=t,i=(Y&(m^t)^m)+i|0,h=a,t=a>>>
0<l>>>0?i+1|0:i,a=((I&8388607)<<9|Y>>>23)^Y,s=((Y&8388607)<<9|(I&-8388608)>>>23)^I,l=(s&15)<<28,s=((a&15)<<28|(s&-16)>>>4)^I,a=(a>>>4|l)^Y,l=(s&16383)<<18,i=a>>>
14|0,s=(a&16383)<<18|(s&-16384)>>>14,a=s+h|0,i=(i|l)+t|0,h=a>>>0<s>>>0?i+1|0:i,l=B,B=(l&31)<<27,s=R,t=s,i=t>>>5|0,M=((t&31)<<27|(l&-32)>>>5)^l,B=(i|B)^t,J=(M&63)<<
26,W=((B&63)<<26|(M&-64)>>>6)^l,B=(B>>>6|J)^t,M=(W&268435455)<<4,P=W&-268435456,W=g,S=g&t,J=n,R=n&l,O=n|l,g=R|O&c,n=g+((B&268435455)<<4|P>>>28)|0,P=t|W,i=(B>>>28|
M)+(P&Q|S)|0,i=(n>>>0<g>>>0?i+1|0:i)+h|0,t=n,n=n+a|0,i=t>>>0>n>>>0?i+1|0:i,A[Z+768>>2]=n,g=i,A[Z+772>>2]=i,B=c,t=A[j+3096>>2],c=t+A[Z+8>>2]|0,i=A[Z+12>>2]+A[j+3100>>
2]|0,i=(c>>>0<t>>>0?i+1|0:i)+m|0,t=c,c=c+U|0,i=t>>>0>c>>>0?i+1|0:i,t=c,c=i,i=w+h|0,w=a,a=a+b|0,i=w>>>0>a>>>0?i+1|0:i,w=(y^I)&a^y,b=w+t|0,t=i,i=(i&(Y^G)^G)+c|0,M=
b,c=b>>>0<w>>>0?i+1|0:i,b=((a&8388607)<<9|t>>>23)^t,h=((t&8388607)<<9|(a&-8388608)>>>23)^a,w=(h&15)<<28,h=((b&15)<<28|(h&-16)>>>4)^a,b=(b>>>4|w)^t,w=(h&16383)<<
18,i=b>>>14|0,h=(b&16383)<<18|(h&-16384)>>>14,b=h+M|0,i=(i|w)+c|0,c=b>>>0<h>>>0?i+1|0:i,i=c+Q|0,h=b+B|0,M=h>>>0<b>>>0?i+1|0:i,w=b,b=((n&31)<<27|g>>>5)^g,B=((g&31)<<
27|(n&-32)>>>5)^n,Q=(B&63)<<26,B=((b&63)<<26|(B&-64)>>>6)^n,b=(b>>>6|Q)^g,Q=(B&268435455)<<4,i=b>>>28|0,b=(b&268435455)<<4|(B&-268435456)>>>28,B=n&O|R,b=b+B|0,i=
(i|Q)+(g&P|S)|0,i=(b>>>0<B>>>0?i+1|0:i)+c|0,B=b+w|0,i=B>>>0<b>>>0?i+1|0:i,A[Z+776>>2]=B,R=i,A[Z+780>>2]=i,i=D+1|0,D=i,U=I,m=Y,b=J,w=W,c=l,Q=s,(i|0)!=8;);}for(D=
0;O=D<<4,Q=O+E|0,Z=A[Q+72>>2],i=A[Q+12>>2],b=i,c=A[Q+8>>2],w=i^((c&127)<<25|i>>>7),m=((i&127)<<25|(c&-128)>>>7)^c,U=(m&1)<<31|w>>>1,m=(w&1)<<31|(m&-2)>>>1,w=i,i=
i>>>7|0,m=m^((b&127)<<25|c>>>7),b=m+A[Q>>2]|0,i=A[Q+4>>2]+(i^U)|0,i=A[Q+76>>2]+(b>>>0<m>>>0?i+1|0:i)|0,m=b,b=b+Z|0,i=m>>>0>b>>>0?i+1|0:i,P=b,Z=i,i=A[Q+116>>2],U=
A[Q+112>>2],m=U,j=m<<22,b=i,m=(i&1023)<<22|m>>>10,m=i^m,S=((i&-1024)>>>10|j)^U,j=(S&524287)<<13,i=m>>>19|0,m=(m&524287)<<13|(S&-524288)>>>19,j=i|j,i=b>>>6|0,U=((b&
63)<<26|U>>>6)^m,b=U+P|0,i=(i^j)+Z|0,A[Q+128>>2]=b,i=b>>>0<U>>>0?i+1|0:i,A[Q+132>>2]=i,U=A[O+3216>>2],b=U+b|0,i=A[O+3220>>2]+i|0,i=(b>>>0<U>>>0?i+1|0:i)+G|0,G=t,
m=b,b=b+y|0,i=((Y^t)&M^Y)+(m>>>0>b>>>0?i+1|0:i)|0,t=b,y=a,b=(I^a)&h^I,a=t+b|0,j=a,b=a>>>0<b>>>0?i+1|0:i,m=h,U=M,a=((h&8388607)<<9|M>>>23)^M,Z=((M&8388607)<<9|(h&
-8388608)>>>23)^h,t=(Z&15)<<28,h=((a&15)<<28|(Z&-16)>>>4)^h,a=(a>>>4|t)^M,t=(h&16383)<<18,i=a>>>14|0,h=(a&16383)<<18|(h&-16384)>>>14,a=h+j|0,i=(i|t)+b|0,h=a>>>0<
h>>>0?i+1|0:i,t=R,R=((t&31)<<27|(B&-32)>>>5)^B,b=((B&31)<<27|t>>>5)^t,M=(R&63)<<26,i=b>>>6|0,b=((b&63)<<26|(R&-64)>>>6)^B,M=(i|M)^t,R=(b&268435455)<<4,S=t,Z=g,w2=
t&g,i=(M&268435455)<<4|(b&-268435456)>>>28,j=B,b=n,P=B&n,B2=n|B,g=P|B2&l,n=i+g|0,l2=t|Z,i=(M>>>28|R)+(l2&s|w2)|0,i=(n>>>0<g>>>0?i+1|0:i)+h|0,t=n,n=n+a|0,i=t>>>0>
n>>>0?i+1|0:i,A[Q+768>>2]=n,g=i,A[Q+772>>2]=i,B=c,M=w,i=A[Q+20>>2],h2=i>>>7|0,w=A[Q+16>>2],t=i^(h2|(w&127)<<25),c=(i&127)<<25,f2=(c|(w&-128)>>>7)^w,R=(f2&1)<<31,
i=t>>>1|0,w=((t&1)<<31|(f2&-2)>>>1)^(w>>>7|c),c=w+B|0,i=(h2^(i|R))+M|0,i=A[Q+84>>2]+(c>>>0<w>>>0?i+1|0:i)|0,w=c,c=c+A[Q+80>>2]|0,i=w>>>0>c>>>0?i+1|0:i,f2=c,B=i,
i=A[Q+124>>2],w=A[Q+120>>2],t=w,M=t<<22,c=i,t=(i&1023)<<22|t>>>10,t=i^t,R=((i&-1024)>>>10|M)^w,M=(R&524287)<<13,i=t>>>19|0,t=(t&524287)<<13|(R&-524288)>>>19,M=i|
M,i=c>>>6|0,w=((c&63)<<26|w>>>6)^t,c=w+f2|0,i=(i^M)+B|0,A[Q+136>>2]=c,i=c>>>0<w>>>0?i+1|0:i,A[Q+140>>2]=i,w=A[O+3224>>2],c=w+c|0,i=A[O+3228>>2]+i|0,i=(c>>>0<w>>>
0?i+1|0:i)+Y|0,w=c,c=c+I|0,i=w>>>0>c>>>0?i+1|0:i,w=c,c=i,i=h+W|0,t=a,a=a+J|0,t=t>>>0>a>>>0?i+1|0:i,i=(t&(G^U)^G)+c|0,I=(y^m)&a^y,w=I+w|0,B=w,w=w>>>0<I>>>0?i+1|0:
i,c=((a&8388607)<<9|t>>>23)^t,Y=((t&8388607)<<9|(a&-8388608)>>>23)^a,I=(Y&15)<<28,Y=((c&15)<<28|(Y&-16)>>>4)^a,c=(c>>>4|I)^t,I=(Y&16383)<<18,i=c>>>14|0,Y=(c&16383)<<
18|(Y&-16384)>>>14,c=Y+B|0,i=(i|I)+w|0,w=c>>>0<Y>>>0?i+1|0:i,i=w+s|0,h=c+l|0,M=h>>>0<c>>>0?i+1|0:i,I=c,c=((n&31)<<27|g>>>5)^g,l=((g&31)<<27|(n&-32)>>>5)^n,Y=(l&
63)<<26,l=((c&63)<<26|(l&-64)>>>6)^n,c=(c>>>6|Y)^g,Y=(l&268435455)<<4,i=c>>>28|0,c=(c&268435455)<<4|(l&-268435456)>>>28,l=n&B2|P,c=c+l|0,i=(i|Y)+(g&l2|w2)|0,i=(c>>>
0<l>>>0?i+1|0:i)+w|0,B=c+I|0,i=B>>>0<c>>>0?i+1|0:i,A[Q+776>>2]=B,R=i,A[Q+780>>2]=i,i=D+1|0,D=i,I=m,Y=U,J=b,W=Z,l=j,s=S,(i|0)!=32;);if(A[E+704>>2]=B,A[E+708>>2]=
R,A[E+712>>2]=n,A[E+716>>2]=g,A[E+720>>2]=l,A[E+724>>2]=s,A[E+728>>2]=b,A[E+732>>2]=Z,A[E+736>>2]=h,A[E+740>>2]=M,A[E+744>>2]=a,A[E+748>>2]=t,A[E+752>>2]=I,A[E+
756>>2]=Y,A[E+760>>2]=y,A[E+764>>2]=G,i=A[e+3780>>2]+A[e+3844>>2]|0,a=A[e+3840>>2],n=a+A[e+3776>>2]|0,A[e+3840>>2]=n,i=n>>>0<a>>>0?i+1|0:i,A[e+3844>>2]=i,A[e+3776>>
2]=n,A[e+3780>>2]=i,i=A[e+3788>>2]+A[e+3852>>2]|0,b=A[e+3848>>2],a=b+A[e+3784>>2]|0,A[e+3848>>2]=a,i=a>>>0<b>>>0?i+1|0:i,A[e+3852>>2]=i,A[e+3784>>2]=a,A[e+3788>>
2]=i,i=A[e+3796>>2]+A[e+3860>>2]|0,b=A[e+3856>>2],a=b+A[e+3792>>2]|0,A[e+3856>>2]=a,i=a>>>0<b>>>0?i+1|0:i,A[e+3860>>2]=i,A[e+3792>>2]=a,A[e+3796>>2]=i,i=A[e+3804>>
2]+A[e+3868>>2]|0,b=A[e+3864>>2],a=b+A[e+3800>>2]|0,A[e+3864>>2]=a,i=a>>>0<b>>>0?i+1|0:i,A[e+3868>>2]=i,A[e+3800>>2]=a,A[e+3804>>2]=i,i=A[e+3812>>2]+A[e+3876>>2]|
0,b=A[e+3872>>2],a=b+A[e+3808>>2]|0,A[e+3872>>2]=a,i=a>>>0<b>>>0?i+1|0:i,A[e+3876>>2]=i,A[e+3808>>2]=a,A[e+3812>>2]=i,i=A[e+3820>>2]+A[e+3884>>2]|0,b=A[e+3880>>
2],a=b+A[e+3816>>2]|0,A[e+3880>>2]=a,i=a>>>0<b>>>0?i+1|0:i,A[e+3884>>2]=i,A[e+3816>>2]=a,A[e+3820>>2]=i,i=A[e+3828>>2]+A[e+3892>>2]|0,b=A[e+3888>>2],a=b+A[e+3824>>
2]|0,A[e+3888>>2]=a,i=a>>>0<b>>>0?i+1|0:i,A[e+3892>>2]=i,A[e+3824>>2]=a,A[e+3828>>2]=i,i=A[e+3836>>2]+A[e+3900>>2]|0,a=A[e+3896>>2],n=a+A[e+3832>>2]|0,A[e+3896>>
2]=n,i=n>>>0<a>>>0?i+1|0:i,A[e+3900>>2]=i,A[e+3832>>2]=n,A[e+3836>>2]=i,a=0,N=N+32|0,!(N>>>0<k>>>0))break}a:{r:{if(n=f?r:16,b=n>>>1|0,b)for(y=f||k2,g=0,c=n2<<2;;){
if((g|0)==8)break A;if(a=g<<1,a>>>0>n>>>0)break r;if((n|0)==(a|0)||(w=o2+(g<<3)|0,i=A[w>>2],t=c+(y+(a<<4)|0)|0,A[t>>2]=A[w+4>>2],(n-a|0)==1))break A;if(A[t+16>>
2]=i,g=g+1|0,(b|0)==(g|0))break}break a}u=u-16|0;r:{if(e=n>>>0>=a>>>0,e){if(e)break r;o()}o()}o()}break e}n=k,N=f,g=r,a=A[e>>2];a:{if(a>>>0<=6){G=(a|0)==1||(a|0)==
4?16:32;break a}if(G=42,(a|0)==11||(G=34,a>>>0>10))break a;i=u-16|0,u=i,v[i+3|0]=0,v[i+4|0]=32,v[i+5|0]=48,v[i+6|0]=64,v[i+7|0]=28,v[i+8|0]=28,v[i+9|0]=32,v[i+10|
0]=28,v[i+11|0]=32,v[i+12|0]=48,v[i+13|0]=64,v[i+14|0]=32,v[i+15|0]=64;r:{if(a>>>0<=12){u=i+16|0,i=C[a+(i+3|0)|0];break r}break A}G=50-(i>>>1|0)|0}a=3136,l=e+3136|
0;a:{if(!(A[e+24>>2]|A[e+28>>2])){for(;;)if(d(e+a|0,0,40),a=a+40|0,(a|0)==3336)break a}for(b=e+32|0,a=0,y=(x&3)<<2;c=y+(b+(a<<5)|0)|0,i=A[c>>2],w=l+(a<<3)|0,A[w>>
2]=A[c+16>>2],A[w+4>>2]=i,a=a+1|0,(a|0)!=25;);}a:{if(n>>>0<129){r:{n:{if(n)for(t=e+1088|0,U=(G>>>1|0)-1|0,s=l+(U<<3)|0,W=(x&3)<<2;;){if(h=n>>>0<G>>>0?n:G,i=h>>>
1|0,i)for(R=i>>>0>=25?25:i,a=0;;){for(J=l+(a<<3)|0,b=J,I=A[b>>2],m=A[b+4>>2],b=W+((a<<5)+t|0)|0,i=A[b>>2],Y=A[b+16>>2],y=i,b=0,w=0,c=0,Q=0;D=c,c=Y,M=b<<3,B=56-M|
0,i=B&31,(B&63)>>>0>=32?i=y>>>i|0:i=((1<<i)-1&y)<<32-i|c>>>i,B=i&255,c=M&31,(M&63)>>>0>=32?(i=B<<c,c=0):(i=(1<<c)-1&B>>>32-c,c=B<<c),c=D|c,Q=i|Q,i=w,b=b+1|0,i=b?
i:i+1|0,w=i,!!((b|0)!=8|i););if(A[J>>2]=c^I,A[J+4>>2]=Q^m,a=a+1|0,(R|0)==(a|0))break}if(n=n-h|0,!(n|!N)){if(U>>>0<=24){n=A[s+4>>2]^-2147483648,A[s>>2]=A[s>>2],A[s+
4>>2]=n,I2(l,g>>>0<11);break n}break A}if(t=(h<<4)+t|0,I2(l,0),!n)break}if(!N)break r}for(s=(x&3)<<2;;){if(I=g>>>0<G>>>0?g:G,g=g-I|0,i=I>>>1|0,i)for(B=i>>>0>=25?
25:i,a=0;;){for(i=l+(a<<3)|0,n=A[i>>2],y=A[i+4>>2],b=0,w=0,c=0,Q=0;m=c,c=n,Y=b<<3,t=56-Y|0,i=t&31,(t&63)>>>0>=32?i=y>>>i|0:i=((1<<i)-1&y)<<32-i|c>>>i,t=i&255,c=
Y&31,(Y&63)>>>0>=32?(i=t<<c,c=0):(i=(1<<c)-1&t>>>32-c,c=t<<c),c=m|c,Q=i|Q,i=w,b=b+1|0,i=b?i:i+1|0,w=i,!!((b|0)!=8|i););if(i=s+((a<<5)+N|0)|0,A[i>>2]=Q,A[i+16>>2]=
c,a=a+1|0,(B|0)==(a|0))break}if(!g)break a;N=(I<<4)+N|0,I2(l,0)}}for(n=e+32|0,a=0,b=(x&3)<<2;y=l+(a<<3)|0,i=A[y>>2],g=b+(n+(a<<5)|0)|0,A[g>>2]=A[y+4>>2],A[g+16>>
2]=i,a=a+1|0,(a|0)!=25;);break a}u=u-16|0,n>>>0>128&&o(),o()}}if(n=A[e>>2],n-11>>>0>=4294967292){i=u-16|0,u=i,v[i+3|0]=0,v[i+4|0]=32,v[i+5|0]=48,v[i+6|0]=64,v[i+
7|0]=28,v[i+8|0]=28,v[i+9|0]=32,v[i+10|0]=28,v[i+11|0]=32,v[i+12|0]=48,v[i+13|0]=64,v[i+14|0]=32,v[i+15|0]=64;e:{if(n>>>0<=12){u=i+16|0,i=C[n+(i+3|0)|0];break e}
break A}if((i&254)==100)break i}if(x=x+1|0,!(x>>>0<$[e+4>>2]))break}return}o()}u=u-16|0,o()}function I2(e,k){for(var f=0,r=0,i=0,a=0,b=0,n=0,c=0,t=0,w=0,B=0,l=0,
h=0,g=0,Q=0,G=0,y=0,s=0,M=0,E=0,m=0,Y=0,D=0,I=0,L=0,U=0,Z=0,N=0,R=0,j=0,J=0,W=0,P=0,x=0,O=0,S=0,f2=0,k2=0,n2=0,c2=0,o2=0,w2=0,B2=0,l2=0,h2=0,Q2=0,C2=0,G2=0,d2=0,
R2=0,z2=0,j2=0,T2=0,$2=0,_2=0,A0=0,i0=0,e0=0,f0=0,a0=0,r0=0,b0=0,k0=0,n0=0,c0=0,t0=0,u0=0,o0=0;f=e+a|0,y=A[f>>2]^y,m=A[f+4>>2]^m,c=A[f+8>>2]^c,B=A[f+12>>2]^B,Y=
A[f+16>>2]^Y,E=A[f+20>>2]^E,D=A[f+24>>2]^D,s=A[f+28>>2]^s,g=A[f+32>>2]^g,t=A[f+36>>2]^t,a=a+40|0,(a|0)!=200;);for(i=e+200|0;;){A:{if(b=e,r=A[e+144>>2],x=A[e+148>>
2],a=A[e+192>>2],S=A[e+196>>2],f=c,I=(f<<1|(B&-2147483648)>>>31)^g,Q=I^A[e>>2],L=((B&2147483647)<<1|f>>>31)^t,h=L^A[e+4>>2],U=h,f=D,Z=(f<<1|(s&-2147483648)>>>31)^
c,w=Z^A[e+96>>2],M=((s&2147483647)<<1|f>>>31)^B,n=M^A[e+100>>2],f=(w&2097151)<<11,e=n>>>21|0,n=(n&2097151)<<11|(w&-2097152)>>>21,l=e|f,f=n,n=Y,N=(n<<1|(E&-2147483648)>>>
31)^y,c=N^A[b+48>>2],B=m,R=B^((E&2147483647)<<1|n>>>31),w=R^A[b+52>>2],n=(c&1048575)<<12,G=(w&1048575)<<12|(c&-1048576)>>>20,e=w>>>20|n,c=e,e=A[O+4220>>2]^(e^-1)&
l^h,T2=e,f2=A[O+4216>>2]^(G^-1)&f^Q,A[i>>2]=f2,A[i+4>>2]=e,h=r,r=g,g=r<<1,j=((t&2147483647)<<1|r>>>31)^E,e=j^x,n=e,J=((t&-2147483648)>>>31|g)^Y,r=J^h,w=r<<21,t=
(e&2047)<<21|r>>>11,e=t&(l^-1)^c,$2=e,g=(n&-2048)>>>11|w,k2=g&(f^-1)^G,A[i+8>>2]=k2,A[i+12>>2]=e,r=i,h=f,f=y,y=f<<1,f=(B&2147483647)<<1|f>>>31,W=((B&-2147483648)>>>
31|y)^D,i=W^a,P=f^s,e=P^S,a=e,f=i,i=f<<14,f=(e&262143)<<14|f>>>18,e=f&(t^-1)^l,_2=e,a=(a&-262144)>>>18|i,n2=a&(g^-1)^h,A[r+16>>2]=n2,A[r+20>>2]=e,e=(f^-1)&U^t,A0=
e,c2=(a^-1)&Q^g,A[r+24>>2]=c2,A[r+28>>2]=e,e=(U^-1)&c^f,i0=e,o2=(Q^-1)&G^a,A[r+32>>2]=o2,A[r+36>>2]=e,k&&(w2|0)==23)break A;if(w2=w2+1|0,G=A[b+128>>2],Q=A[b+132>>
2],c=A[b+176>>2],y=A[b+180>>2],a=r,f=J^A[b+24>>2],e=j^A[b+28>>2],h=f<<28|(e&-16)>>>4,n=(e&15)<<28|f>>>4,g=n,f=I^A[b+80>>2],e=L^A[b+84>>2],r=f<<3|(e&-536870912)>>>
29,i=(e&536870911)<<3|f>>>29,B=i,f=r,r=W^A[b+72>>2],e=P^A[b+76>>2],l=r<<20|(e&-4096)>>>12,e=(e&4095)<<20|r>>>12,w=e,e=(e^-1)&i^n,e0=e,B2=(l^-1)&f^h,A[a+40>>2]=B2,
A[a+44>>2]=e,n=G^N,e=(n&524287)<<13,r=e,i=Q^R,e=i>>>19|0,t=(i&524287)<<13|(n&-524288)>>>19,l2=t&(f^-1)^l,Q=e|r,e=Q&(B^-1)^w,f0=e,A[a+48>>2]=l2,A[a+52>>2]=e,n=f,
c=c^Z,f=(c&7)<<29,r=y^M,e=r>>>3|0,r=(r&7)<<29|(c&-8)>>>3,h2=r&(t^-1)^n,f=e|f,e=f&(Q^-1)^B,a0=e,A[a+56>>2]=h2,A[a+60>>2]=e,e=(f^-1)&g^Q,r0=e,Q2=(r^-1)&h^t,A[a+64>>
2]=Q2,A[a+68>>2]=e,e=(g^-1)&w^f,b0=e,C2=(h^-1)&l^r,A[a+72>>2]=C2,A[a+76>>2]=e,c=A[b+152>>2],Q=A[b+156>>2],h=A[b+160>>2],y=A[b+164>>2],f=N^A[b+8>>2],e=R^A[b+12>>
2],l=f<<1|(e&-2147483648)>>>31,n=(e&2147483647)<<1|f>>>31,t=n,f=J^A[b+104>>2],e=j^A[b+108>>2],r=f<<25|(e&-128)>>>7,i=(e&127)<<25|f>>>7,G=i,f=r,e=M^A[b+60>>2],w=
e,r=Z^A[b+56>>2],B=r<<6,e=(e&67108863)<<6|r>>>26,r=(e^-1)&i^n,k0=r,w=(w&-67108864)>>>26|B,m=(w^-1)&f^l,A[a+80>>2]=m,A[a+84>>2]=r,n=e,e=Q^P,i=e,r=c^W,c=r<<8,B=(e&
16777215)<<8|r>>>24,e=B&(G^-1)^n,n0=e,Q=(i&-16777216)>>>24|c,G2=Q&(f^-1)^w,A[a+88>>2]=G2,A[a+92>>2]=e,i=f,r=G,e=y^L,G=e,f=h^I,c=f<<18,f=(e&16383)<<18|f>>>14,e=f&
(B^-1)^r,c0=e,r=i,i=(G&-16384)>>>14|c,d2=r^i&(Q^-1),A[a+96>>2]=d2,A[a+100>>2]=e,e=(f^-1)&t^B,t0=e,U=(i^-1)&l^Q,A[a+104>>2]=U,A[a+108>>2]=e,e=(t^-1)&n^f,u0=e,R2=
(l^-1)&w^i,A[a+112>>2]=R2,A[a+116>>2]=e,G=A[b+136>>2],t=A[b+140>>2],c=A[b+184>>2],Q=A[b+188>>2],f=W^A[b+32>>2],e=P^A[b+36>>2],h=f<<27|(e&-32)>>>5,w=(e&31)<<27|f>>>
5,g=w,e=R^A[b+92>>2],f=N^A[b+88>>2],i=f<<10,n=(e&4194303)<<10|f>>>22,B=n,f=(e&-4194304)>>>22|i,l=I^A[b+40>>2],r=(l&268435455)<<4,i=L^A[b+44>>2],e=i>>>28|0,l=(i&
268435455)<<4|(l&-268435456)>>>28,e=e|r,r=(e^-1)&n^w,E=r,s=(l^-1)&f^h,A[a+120>>2]=s,A[a+124>>2]=r,w=e,e=t^M,i=e,r=G^Z,n=r<<15,y=(e&131071)<<15|r>>>17,e=y&(B^-1)^
w,Y=e,t=(i&-131072)>>>17|n,z2=t&(f^-1)^l,A[a+128>>2]=z2,A[a+132>>2]=e,n=f,c=c^J,f=(c&255)<<24,r=Q^j,e=r>>>8|0,r=(r&255)<<24|(c&-256)>>>8,j2=r&(t^-1)^n,f=e|f,e=f&
(y^-1)^B,D=e,A[a+136>>2]=j2,A[a+140>>2]=e,e=(f^-1)&g^y,o0=e,x=(r^-1)&h^t,A[a+144>>2]=x,A[a+148>>2]=e,e=(g^-1)&w^f,S=e,g=(h^-1)&l^r,A[a+152>>2]=g,A[a+156>>2]=e,c=
A[b+120>>2],t=A[b+124>>2],h=A[b+168>>2],Q=A[b+172>>2],i=Z^A[b+16>>2],f=(i&3)<<30,r=M^A[b+20>>2],e=r>>>2|0,l=(r&3)<<30|(i&-4)>>>2,w=e|f,M=w,i=W^A[b+112>>2],f=(i&
33554431)<<7,r=P^A[b+116>>2],e=r>>>25|0,r=(r&33554431)<<7|(i&-33554432)>>>25,n=e|f,G=n,f=r,B=J^A[b+64>>2],r=(B&511)<<23,i=j^A[b+68>>2],e=i>>>9|0,i=(i&511)<<23|(B&
-512)>>>9,e=e|r,n=(e^-1)&n^w,r=(i^-1)&f^l,A[a+160>>2]=r,A[a+164>>2]=n,y=r^(s^(m^(f2^B2))),m=n^(E^(k0^(T2^e0))),n=e,c=c^I,r=(c&8388607)<<9,w=i,i=t^L,e=i>>>23|0,s=
(i&8388607)<<9|(c&-8388608)>>>23,i=w^s&(f^-1),A[a+168>>2]=i,t=e|r,e=t&(G^-1)^n,A[a+172>>2]=e,c=i^(z2^(G2^(l2^k2))),B=e^(Y^(n0^($2^f0))),r=f,f=h^N,e=Q^R,h=f<<2|(e&
-1073741824)>>>30,i=r^h&(s^-1),A[a+176>>2]=i,r=(e&1073741823)<<2|f>>>30,e=G^r&(t^-1),A[a+180>>2]=e,Y=i^(j2^(d2^(h2^n2))),E=e^(D^(c0^(_2^a0))),e=(h^-1)&l^s,A[a+184>>
2]=e,f=(r^-1)&M^t,A[a+188>>2]=f,D=e^(x^(U^(c2^Q2))),s=f^(o0^(t0^(A0^r0))),e=(l^-1)&w^h,A[a+192>>2]=e,f=(M^-1)&n^r,A[a+196>>2]=f,g=e^(g^(R2^(o2^C2))),t=f^(S^(u0^
(i0^b0))),e=a,i=b,O=O+8|0,(O|0)!=192)continue}break}}function y0(e,k){e=e|0,k=k|0;var f=0;A[e+8>>2]=A[k+5792>>2],f=A[k+5788>>2],A[e>>2]=A[k+5784>>2],A[e+4>>2]=f}
function s0(e,k,f){e=e|0,k=k|0,f=f|0;var r=0,i=0;if(A2(e,$[e+5780>>2]>8?12:1),f){for(i=e+5696|0,e=0;r=F((e>>>0)%(f>>>0)|0,24)+k|0,r2(i,5,e,A[r>>2],A[r+4>>2]),e=
e+1|0,(e|0)!=4;);return}o()}function M0(e,k,f,r,i,a){return e=e|0,k=k|0,f=f|0,r=r|0,i=i|0,a=a|0,L2(A[e+5788>>2],A[e+5792>>2],f,r,a),1}function L2(e,k,f,r,i){var a=0,
b=0,n=0,c=0;A:{i:{if(k>>>0<273){if(e?a=31-Y2(e-1^e)|0:a=32,!a)break A;if(c=r<<3,b=(c>>>0)/(a>>>0)|0,b>>>0>k>>>0)break i;if(F2(f,r,a,0,i,b),a>>>0<=c>>>0)for(r=0;n=
((A[(r<<2)+i>>2]^-1)+e|0)+n|0,r=r+1|0,(b|0)!=(r|0););if((k|0)!=(b|0))for(f=k-b<<2,k=(b<<2)+i|0,r=f+k|0,e=e-1|0,f=a&31;r=r-4|0,A[r>>2]=e&n,n=n>>>f|0,(k|0)!=(r|0);)
;return}u=u-16|0,k>>>0>272&&o(),o()}o()}o()}function E0(e,k,f,r,i){e=e|0,k=k|0,f=f|0,r=r|0,i=i|0;var a=0,b=0,n=0,c=0,t=0;if(a=u-16|0,u=a,A[e+4>>2]=4,b=A[k+4>>2],
A[e+5760>>2]=A[k>>2],A[e+5764>>2]=b,b=A[k+12>>2],A[e+5768>>2]=A[k+8>>2],A[e+5772>>2]=b,v2(e,e+5696|0,5),T(e,k+16|0,2),A[e+12>>2]=A[e+16>>2],f)for(b=A[k+32>>2],n=
A[k+36>>2],c=A[k+40>>2],t=A[k+44>>2],k=0;A[a>>2]=k+b,A[a+4>>2]=k+n,A[a+8>>2]=k+c,A[a+12>>2]=k+t,T(e,a,1),V(e,r,i),H(e,r,i),k=k+1|0,(f|0)!=(k|0););u=a+16|0}function v2(e,k,f){
var r=0,i=0,a=0,b=0,n=0,c=0,t=0,w=0,B=0,l=0,h=0;c=A[e+8>>2];A:{i:{if(c>>>0>3||(i=X[e+20>>1],(i|0)!=(f&6))||(r=A[e>>2],r>>>0>6))break i;e:switch(r-1|0){case 0:case 3:
break e;default:break i}if(!i)break A;for(l=e+1088|0,h=i>>>0>=128?128:i,i=0,r=0;a=r,r=t<<4,b=r+l|0,n=k+r|0,r=a|A[b>>2]^A[n>>2],w=A[b+4>>2]^A[n+4>>2]|w,i=A[b+8>>
2]^A[n+8>>2]|i,B=A[b+12>>2]^A[n+12>>2]|B,t=t+1|0,(h|0)!=(t|0););if(r=r?0:-2147483648,i=i?0:-2147483648,(r&i)==-2147483648?a=((w?0:-2147483648)&(B?0:-2147483648))==
-2147483648:a=0,a)break A}A[e+12>>2]=c,A[e+20>>2]=0}A[e+16>>2]=c,V(e,k,f),A[e+12>>2]=A[e+16>>2]}function m0(e,k,f,r,i,a){e=e|0,k=k|0,f=f|0,r=r|0,i=i|0,a=a|0;var b=0;
A[e+4>>2]=A[k+20>>2],b=A[k+4>>2],A[e+5760>>2]=A[k>>2],A[e+5764>>2]=b,b=A[k+12>>2],A[e+5768>>2]=A[k+8>>2],A[e+5772>>2]=b,v2(e,e+5696|0,5),T(e,6368,2),i2(e,f,r),H(
e,i,a),A2(e,$[e+5780>>2]>8?12:1),q2(e,k,6384),V(e,i,a),H(e,i,a)}function q2(e,k,f){var r=0,i=0,a=0,b=0,n=0,c=0;r=A[k>>2],i=A[k+4>>2],a=A[k+8>>2],b=A[k+12>>2],n=
A[e+5776>>2],c=A[k+16>>2],A[e+4>>2]=A[k+20>>2],k=1<<(F((n>>>0)%5|0,5)-c|0)+5,A[e+5760>>2]=k+r,A[e+5764>>2]=k+i,A[e+5768>>2]=k+a,A[e+5772>>2]=k+b,v2(e,e+5696|0,5),
T(e,f,2)}function Y0(e,k,f,r,i,a){e=e|0,k=k|0,f=f|0,r=r|0,i=i|0,a=a|0,q2(e,k,6416),V(e,f,r),H(e,i,a)}function D0(e,k){e=e|0,k=k|0;var f=0;A[e+8>>2]=A[k+17424>>2],
f=A[k+17420>>2],A[e>>2]=A[k+17416>>2],A[e+4>>2]=f}function F0(e,k,f){e=e|0,k=k|0,f=f|0;var r=0,i=0;f||(u=u-16|0,o()),f=A[k+8>>2],r=A[k+12>>2],i=A[k+16>>2],A[e+17344>>
2]=i,A[e+17348>>2]=i,A[e+17352>>2]=i,A[e+17356>>2]=i,A[e+17360>>2]=r,A[e+17364>>2]=r,A[e+17368>>2]=r,A[e+17372>>2]=r,A[e+17376>>2]=f,A[e+17380>>2]=f,A[e+17384>>
2]=f,A[e+17388>>2]=f,f=e+11648|0,U2(f,A[e+17396>>2],A[e+17400>>2],3),i2(f,A[k>>2],A[k+4>>2]),U2(e+256|0,A[e+17396>>2],A[e+17400>>2],0),U2(e+5952|0,A[e+17396>>2],
A[e+17400>>2],1),A[e+268>>2]=A[e+272>>2],A[e+5964>>2]=A[e+5968>>2]}function U2(e,k,f,r){var i=0,a=0;if(i=u-256|0,u=i,A2(e,k),d(i,0,256),a=(f|0)==24?1:f>>>2|0,k=
a-1|0,k>>>0<=15){k=(k<<4)+i|0,f=r&255,A[k>>2]=f,A[k+4>>2]=f,A[k+8>>2]=f,A[k+12>>2]=f,V(e,i,a),u=i+256|0;return}u=u-16|0,o()}function I0(e,k,f,r,i,a){return e=e|
0,k=k|0,f=f|0,r=r|0,i=i|0,a=a|0,L2(A[e+17420>>2],A[e+17424>>2],f,r,a),1}function L0(e,k,f,r,i){e=e|0,k=k|0,f=f|0,r=r|0,i=i|0;var a=0,b=0,n=0,c=0,t=0;if(a=u-16|0,
u=a,Z2(e,2464,k,k+16|0),f)for(b=A[k+32>>2],n=A[k+36>>2],c=A[k+40>>2],t=A[k+44>>2],k=0;A[a>>2]=k+b,A[a+4>>2]=k+n,A[a+8>>2]=k+c,A[a+12>>2]=k+t,H(N2(e,a,4,r,i),r,i),
k=k+1|0,(f|0)!=(k|0););u=a+16|0}function Z2(e,k,f,r){var i=0,a=0;i=u-96|0,u=i,a=A[e+17356>>2],A[i+8>>2]=A[e+17352>>2],A[i+12>>2]=a,a=A[e+17348>>2],A[i>>2]=A[e+17344>>
2],A[i+4>>2]=a,a=A[e+17364>>2],A[i+16>>2]=A[e+17360>>2],A[i+20>>2]=a,a=A[e+17372>>2],A[i+24>>2]=A[e+17368>>2],A[i+28>>2]=a,a=A[e+17380>>2],A[i+32>>2]=A[e+17376>>
2],A[i+36>>2]=a,a=A[e+17388>>2],A[i+40>>2]=A[e+17384>>2],A[i+44>>2]=a,a=A[k+4>>2],A[i+48>>2]=A[k>>2],A[i+52>>2]=a,a=A[k+12>>2],A[i+56>>2]=A[k+8>>2],A[i+60>>2]=a,
k=A[f+12>>2],A[i+72>>2]=A[f+8>>2],A[i+76>>2]=k,k=A[f+4>>2],A[i+64>>2]=A[f>>2],A[i+68>>2]=k,k=A[r+12>>2],A[i+88>>2]=A[r+8>>2],A[i+92>>2]=k,k=A[r+4>>2],A[i+80>>2]=
A[r>>2],A[i+84>>2]=k,v2(e+11648|0,i,6),u=i+96|0}function N2(e,k,f,r,i){var a=0,b=0,n=0,c=0,t=0,w=0;a=u-32|0,u=a,c=A[e+17400>>2],b=c>>>2|0;A:{i:{e:{if(c>>>0<68){
c=(F(i>>>0>b>>>0,5696)+e|0)+256|0,A[c+4>>2]=f,t=e+11648|0;a:{if((f|0)!=1){for(f=0;;){if(n=A[k+12>>2],A[a+8>>2]=A[k+8>>2],A[a+12>>2]=n,n=A[k+4>>2],A[a>>2]=A[k>>2],
A[a+4>>2]=n,A[a+16>>2]=f,A[a+20>>2]=f,A[a+24>>2]=f,A[a+28>>2]=f,V(t,a,2),H(t,e,b),f){if(n=F(f-1|0,b),n>>>0>i>>>0)break i;if(w=i-n|0,w>>>0<b>>>0)break A;g2(e,b,(n<<
4)+r|0,b)}if(V(c,e,b),f=f+1|0,!(F(b,f)>>>0<=i>>>0))break}break a}if(k=A[k>>2],A[a>>2]=k,A[a+4>>2]=k,A[a+8>>2]=k,A[a+12>>2]=k,f=0,k=A[1245],A[a+16>>2]=A[1244],A[a+
20>>2]=k,k=A[1247],A[a+24>>2]=A[1246],A[a+28>>2]=k,V(t,a,2),H(t,e,b),V(c,e,b),!i)break a;for(i=(i<<4)+r|0;;){if(!b)break e;if(t=A[r+12>>2],n=A[r+8>>2],w=A[r+4>>
2],k=(f>>>0)/(b>>>0)|0,k=A[((f-F(k,b)<<4)+e|0)+((k+1&3)<<2)>>2],A[a>>2]=k^A[r>>2],A[a+4>>2]=k^w,A[a+8>>2]=k^n,A[a+12>>2]=k^t,V(c,a,1),f=f+1|0,r=r+16|0,(i|0)==(r|
0))break}}return u=a+32|0,c}u=u-16|0,b>>>0>16&&o(),o()}o()}u=u-16|0;i:{if(e=i>>>0>=n>>>0,e){if(e)break i;o()}o()}o()}u=u-16|0,b>>>0>w>>>0&&o(),o()}function U0(e,k,f,r,i,a){
e=e|0,k=k|0,f=f|0,r=r|0,i=i|0,a=a|0;var b=0,n=0,c=0,t=0,w=0,B=0,l=0,h=0,g=0,Q=0,G=0,y=0,s=0,M=0,E=0,m=0,Y=0,D=0,I=0,L=0,U=0;b=u-864|0,u=b;A:{i:{e:{a:{r:{n:{f:{if(B=
A[e+17424>>2],B>>>0>=2)for(t=A[e+17416>>2],h=t>>>1|0,G=t>>>2|0,y=t<<1,Y=b+800|0,D=r-t|0,s=b+784|4,I=t>>>0<66;;){if(d(b,0,512),d(b+512|0,0,256),!I)break f;for(g=
B>>>1|0,w=0;;){for(n=(w^-1)+g|0,M=n>>>0>=3?3:n,E=M+1|0,Q=w+1|0,L=w+2|0,U=w+3|0,n=0;;){if(c=F(n+w|0,t)<<1,c>>>0>r>>>0)break A;if(m=r-c|0,m>>>0<y>>>0)break e;if(r2(
b,h,n,f+c|0,y),c=(n|0)!=(M|0),n=n+1|0,!c)break}for(n=0,A[b+776>>2]=0,A[b+768>>2]=0,A[b+772>>2]=0,A[b+784>>2]=0,A[s>>2]=0,A[s+4>>2]=0,A[s+8>>2]=0,A[b+800>>2]=w,A[b+
804>>2]=Q,A[b+808>>2]=L,A[b+812>>2]=U,A[b+824>>2]=E,A[b+816>>2]=b,A[b+820>>2]=h,c=b+512|0,A[b+828>>2]=c,A[b+832>>2]=G,A[b+848>>2]=l,A[b+852>>2]=l,A[b+856>>2]=l,
A[b+860>>2]=l,Z2(e,6432,k,b+848|0),H(N2(e,Y,E,b,h),c,G);;){if(c=F(n+w|0,t),c>>>0>r>>>0)break A;if(Q=r-c|0,Q>>>0<t>>>0)break i;if(e2(b+512|0,G,n,f+c|0,t),c=(n|0)!=
(M|0),n=n+1|0,!c)break}if(w=w+E|0,!(g>>>0>w>>>0))break}c=B&1;w:{if(!c)break w;if(n=F(t,B),n>>>0>r>>>0)break n;if(w=F(B-1|0,t),w>>>0>n>>>0)break r;if(n=F(t,g),n>>>
0>D>>>0)break a;if(!t)break w;z(f+n|0,f+w|0,t)}if(l=l+1|0,B=c+g|0,!(B>>>0>1))break}r2(i,a,0,f,r),u=b+864|0;return}u=u-16|0,h>>>0>32&&o(),o()}u=u-16|0,r>>>0<n>>>
0&&o(),o()}u=u-16|0;r:{n:{if(r>>>0>=w>>>0){if(r>>>0<n>>>0)break n;if(n>>>0>=w>>>0)break r;o()}o()}o()}o()}o()}u=u-16|0,y>>>0>m>>>0&&o(),o()}u=u-16|0,t>>>0>Q>>>0&&
o(),o()}u=u-16|0;A:{if(e=r>>>0>=c>>>0,e){if(e)break A;o()}o()}o()}function Z0(e,k,f,r,i,a){e=e|0,k=k|0,f=f|0,r=r|0,i=i|0,a=a|0;var b=0,n=0;b=u-16|0,u=b,n=A[k+16>>
2]-1|0,A[b>>2]=n,A[b+4>>2]=n,A[b+8>>2]=n,A[b+12>>2]=n,Z2(e,6448,2464,b),H(N2(e,k,A[k+20>>2],f,r),i,a),u=b+16|0}function u2(e,k,f,r){var i=0,a=0,b=0,n=0,c=0,t=0,
w=0,B=0,l=0,h=0,g=0,Q=0,G=0,y=0,s=0,M=0,E=0,m=0,Y=0,D=0,I=0,L=0,U=0,Z=0;i=u-112|0,u=i,m=A[k>>2],Y=A[k+4>>2],D=A[k+8>>2],I=A[k+12>>2],a=A[k+16>>2],b=A[k+20>>2],n=
A[k+24>>2],c=A[k+28>>2],t=A[k+32>>2],w=A[k+36>>2],B=A[k+40>>2],l=A[k+44>>2],k=A[r+48>>2],h=A[r>>2],g=A[r+4>>2],Q=A[r+8>>2],G=A[r+12>>2],y=A[r+16>>2],s=A[r+20>>2],
M=A[r+24>>2],E=A[r+28>>2],L=A[r+32>>2],U=A[r+36>>2],Z=A[r+40>>2],r=A[r+44>>2];A:{if(!e){A[i>>2]=m,A[i+4>>2]=Y,A[i+8>>2]=D,A[i+12>>2]=I,A[i+16>>2]=0,A[i+20>>2]=0,
A[i+24>>2]=0,A[i+28>>2]=0,A[i+32>>2]=a,A[i+36>>2]=b,A[i+40>>2]=n,A[i+44>>2]=c,A[i+48>>2]=t,A[i+52>>2]=w,A[i+56>>2]=B,A[i+60>>2]=l,A[i+64>>2]=k,A[i+68>>2]=k,A[i+
72>>2]=k,A[i+76>>2]=k,A[i+80>>2]=h,A[i+84>>2]=g,A[i+88>>2]=Q,A[i+92>>2]=G,A[i+96>>2]=y,A[i+100>>2]=s,A[i+104>>2]=M,A[i+108>>2]=E,v2(f,i,7),A[i>>2]=L>>>16,A[i+4>>
2]=U>>>16,A[i+8>>2]=Z>>>16,A[i+12>>2]=r>>>16,T(f,i,2),A[f+12>>2]=A[f+16>>2];break A}A[i>>2]=m<<24|a>>>8,A[i+4>>2]=Y<<24|b>>>8,A[i+8>>2]=D<<24|n>>>8,A[i+12>>2]=I<<
24|c>>>8,A[i+16>>2]=a<<24|t>>>8,A[i+20>>2]=b<<24|w>>>8,A[i+24>>2]=n<<24|B>>>8,A[i+28>>2]=c<<24|l>>>8,e=k<<16,A[i+32>>2]=e|(t<<24|h>>>16),A[i+36>>2]=e|(w<<24|g>>>
16),A[i+40>>2]=e|(B<<24|Q>>>16),A[i+44>>2]=e|(l<<24|G>>>16),A[i+48>>2]=h<<16|y>>>16,A[i+52>>2]=g<<16|s>>>16,A[i+56>>2]=Q<<16|M>>>16,A[i+60>>2]=G<<16|E>>>16,A[i+
64>>2]=y<<16|L>>>16,A[i+68>>2]=s<<16|U>>>16,A[i+72>>2]=M<<16|Z>>>16,A[i+76>>2]=E<<16|r>>>16,v2(f,i,5)}u=i+112|0}function N0(e,k){e=e|0,k=k|0;var f=0;A[e+8>>2]=A[k+
17400>>2],f=A[k+17396>>2],A[e>>2]=A[k+17392>>2],A[e+4>>2]=f}function d0(e,k,f,r,i,a){e=e|0,k=k|0,f=f|0,r=r|0,i=i|0,a=a|0;var b=0,n=0,c=0,t=0,w=0,B=0,l=0,h=0,g=0,
Q=0;b=u-1088|0,u=b;A:{i:{e:{a:{r:{if(C[e+17432|0]!=2){L2(A[e+17396>>2],A[e+17400>>2],f,r,a),k=1;break r}if(B=A[e+17392>>2],h=A[e+17396>>2],w=A[e+17400>>2],d(b+832|
0,0,256),t=r>>>2|0,t)for(Q=t>>>0>=16?16:t;l=(b+832|0)+(n<<4)|0,c=(n<<2)+f|0,c=C[c|0]|C[c+1|0]<<8|(C[c+2|0]<<16|C[c+3|0]<<24),g=c&16711935,c=g<<24|g>>>8|(c<<8|c>>>
24)&16711935,A[l>>2]=c,A[l+4>>2]=c,A[l+8>>2]=c,A[l+12>>2]=c,n=n+1|0,(Q|0)!=(n|0););if(A[b+48>>2]=7,A[b>>2]=k,A[b+4>>2]=k,A[b+8>>2]=k,A[b+12>>2]=k,A[b+16>>2]=0,A[b+
20>>2]=0,A[b+24>>2]=0,A[b+28>>2]=0,A[b+32>>2]=0,A[b+36>>2]=0,A[b+40>>2]=0,A[b+44>>2]=0,r>>>0>=68)break a;if(C[e+17434|0]==1&&(f=b+320|0,d(f,0,512),y2(e,(r&124)>>>
0>B>>>0,1,b,f,t),g2(b+832|0,t,f,32)),n=b+832|0,z(b,n,256),f=b+256|0,d(f,0,64),t=b+320|0,d(t,0,256),A[b+880>>2]=7,A[b+832>>2]=k,A[b+836>>2]=k,A[b+840>>2]=k,A[b+844>>
2]=k,A[b+848>>2]=i,A[b+852>>2]=i,A[b+856>>2]=i,A[b+860>>2]=i,A[b+864>>2]=0,A[b+868>>2]=0,A[b+872>>2]=0,A[b+876>>2]=0,k=B>>>2|0,B>>>0>=68)break e;if(A[e+260>>2]=
1,r=e+256|0,u2(!C[e+17433|0],e+17344|0,r,n),T(r,n+32|0,2),V(r,b,k),H(r,t,k),e2(t,16,0,f,64),w>>>0>=273)break i;if(h?k=31-Y2(h-1^h)|0:k=32,F2(f,64,k,1,a,w),!i){k=
0;break r}for(r=A[e+17392>>2],f=A[e+17424>>2],n=0;;){if((n|0)!=(B|0)){if((n|0)==64)break A;if(i=(b+256|0)+n|0,t=n^-1,k=0,n=n+1|0,c=C[i|0],i=f-(r+t<<3)|0,i=f>>>0>=
i>>>0?i:0,!(c<<(i>>>0>=8?8:i)&65280))continue;break r}break}if(k=0,w)for(n=0;k=A[(n<<2)+a>>2]+k|0,n=n+1|0,(w|0)!=(n|0););k=A[e+17428>>2]==(k|0)}return u=b+1088|
0,k|0}u=u-16|0,t>>>0>16&&o(),o()}u=u-16|0,k>>>0>16&&o(),o()}u=u-16|0,w>>>0>272&&o(),o()}u=u-16|0,o()}function R0(e,k,f,r,i){e=e|0,k=k|0,f=f|0,r=r|0,i=i|0;var a=0,
b=0,n=0,c=0,t=0,w=0,B=0,l=0,h=0,g=0,Q=0,G=0,y=0,s=0,M=0;a=u-576|0,u=a;A:{i:{if(C[e+17434|0]==1){if(!f)break i;for(h=A[k+32>>2],g=A[k+36>>2],Q=A[k+40>>2],G=A[k+44>>
2],y=i<<2,b=e+256|0,s=e+17344|0,M=i>>>0<33;;){if(n=A[k+8>>2],w=A[k+12>>2],B=A[k>>2],l=A[k+4>>2],t=A[k+20>>2],A[a+80>>2]=A[k+16>>2],A[a+84>>2]=t,t=A[k+28>>2],A[a+
88>>2]=A[k+24>>2],A[a+92>>2]=t,A[a+48>>2]=0,A[a>>2]=B,A[a+4>>2]=l,A[a+8>>2]=n,A[a+12>>2]=w,n=A[a+84>>2],A[a+16>>2]=A[a+80>>2],A[a+20>>2]=n,n=A[a+92>>2],A[a+24>>
2]=A[a+88>>2],A[a+28>>2]=n,w=c+h|0,A[a+32>>2]=w,B=c+g|0,A[a+36>>2]=B,l=c+Q|0,A[a+40>>2]=l,t=c+G|0,A[a+44>>2]=t,C[e+17434|0]==1){if(n=a- -64|0,d(n,0,512),!M)break A;
y2(e,$[e+17392>>2]<y>>>0,4,a,n,i),g2(r,i,n,32)}if(A[e+260>>2]=4,u2(!C[e+17433|0],s,b,a),A[a+64>>2]=w,A[a+68>>2]=B,A[a+72>>2]=l,A[a+76>>2]=t,T(b,a- -64|0,2),V(b,
r,i),H(b,r,i),c=c+1|0,(c|0)==(f|0))break}break i}if(b=A[k+12>>2],A[a+8>>2]=A[k+8>>2],A[a+12>>2]=b,b=A[k+4>>2],A[a>>2]=A[k>>2],A[a+4>>2]=b,b=A[k+20>>2],A[a+16>>2]=
A[k+16>>2],A[a+20>>2]=b,b=A[k+28>>2],A[a+24>>2]=A[k+24>>2],A[a+28>>2]=b,A[a+32>>2]=0,A[a+36>>2]=0,A[a+40>>2]=0,A[a+44>>2]=0,A[a+112>>2]=0,b=a- -64|0,z(b,a,48),A[e+
260>>2]=4,n=!C[e+17433|0],t=e+17344|0,e=e+256|0,u2(n,t,e,b),!f)break i;for(b=A[k+32>>2],n=A[k+36>>2],h=A[k+40>>2],k=A[k+44>>2];A[a>>2]=b+c,A[a+4>>2]=c+n,A[a+8>>
2]=c+h,A[a+12>>2]=k+c,T(e,a,2),V(e,r,i),H(e,r,i),c=c+1|0,(c|0)!=(f|0););}u=a+576|0;return}u=u-16|0,i>>>0>32&&o(),o()}function z0(e,k,f,r,i,a){e=e|0,k=k|0,f=f|0,
r=r|0,i=i|0,a=a|0;var b=0,n=0,c=0;b=u-112|0,u=b,c=A[k+20>>2],n=A[k+12>>2],A[b+72>>2]=A[k+8>>2],A[b+76>>2]=n,n=A[k+4>>2],A[b+64>>2]=A[k>>2],A[b+68>>2]=n,A[b+80>>
2]=0,A[b+84>>2]=0,A[b+88>>2]=0,A[b+92>>2]=0,A[b+96>>2]=0,A[b+100>>2]=0,A[b+104>>2]=0,A[b+108>>2]=0,A[b+48>>2]=1,z(b,b- -64|0,48),O2(e,c,b,f,r,i,a),u=b+112|0}t2=
C,w0(K);var b2=[null,h0,y0,s0,M0,E0,m0,Y0,D0,F0,I0,L0,U0,Z0,N0,p2,d0,R0,z0];function O0(){return p.byteLength>>16}return{memory:Object.create(Object.prototype,{
grow:{},buffer:{get:function(){return p}}}),check:l0,finish:g0,plan:v0,start:Q0,update:C0,window:G0}}return B0({})}
